"""What dejabug did on each issue, and what people made of it."""
