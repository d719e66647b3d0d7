// One declaration file, since our imports have no extensions and Node's resolution would not follow them.
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';

const bundle = await rollup({ input: 'src/api/node.ts', plugins: [dts()] });
await bundle.write({ file: 'dist/api.d.ts' });
