"""The box's light effects on a strip at a Raspberry Pi."""
