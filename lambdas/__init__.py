"""What runs in AWS, and unchanged on a laptop."""
