"""Arrays of every kind: our own Tensor, those of the frameworks, and the exchange protocols."""
