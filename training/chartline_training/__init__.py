"""Trains and exports the Chartline model pack: tensors in, ONNX out."""
