"""What a typed word may have been meant as."""
