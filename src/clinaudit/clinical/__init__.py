"""Clinical knowledge and the code that applies it."""
