"""PyTorch's view of baracuda. Importing this registers the operators `torch.ops.baracuda.*`."""
