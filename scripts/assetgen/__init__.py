"""The generators behind scripts/make-assets."""
