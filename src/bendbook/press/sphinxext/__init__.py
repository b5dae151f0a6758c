"""What runs inside Sphinx, in an edition's process."""
