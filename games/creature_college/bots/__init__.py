"""The rules of thumb, and the searches that `medium` and `hard` add to them."""
