import * as ort from 'onnxruntime-web/webgpu';
import { type Batcher, layOut, ON_CPU } from '../batching';
import type { Tensor } from '../tensor';

const BYTES = Float32Array.BYTES_PER_ELEMENT;

/** Copies between the device's buffers, so that REBEL's states and cache are never read back. */
export function gpuBatcher(deviceOf: () => GPUDevice): Batcher {
  return {
    batch(items, height, width) {
      if (height === 0) return ON_CPU.batch(items, height, width);
      const device = deviceOf();
      const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST;
      const buffer = device.createBuffer({ size: items.length * height * width * BYTES, usage });
      const copies = device.createCommandEncoder();
      layOut(items, height * width, ({ tensor, start, length }, to) =>
        copies.copyBufferToBuffer(
          (tensor as unknown as ort.Tensor).gpuBuffer,
          start * BYTES,
          buffer,
          to * BYTES,
          length * BYTES,
        ),
      );
      device.queue.submit([copies.finish()]);
      const dims = [items.length, height, width];
      return ort.Tensor.fromGpuBuffer(buffer, {
        dataType: 'float32',
        dims,
        dispose: () => buffer.destroy(),
      }) as unknown as Tensor;
    },
    free(tensors) {
      for (const tensor of Object.values(tensors)) if (tensor instanceof ort.Tensor) tensor.dispose();
    },
  };
}
