"""An optional second opinion: the operator's language model grades the links that ranking found."""
