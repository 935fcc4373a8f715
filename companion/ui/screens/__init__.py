"""A folder a subject. A screen is imported when first opened, which keeps the start quick."""
