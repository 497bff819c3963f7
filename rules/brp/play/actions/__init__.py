"""What a fighter can do, or have done to them."""
