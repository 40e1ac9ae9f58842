"""Loading what the packs under signatures/ teach the reader."""
