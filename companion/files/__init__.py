"""CSV, xlsx and PDF, in and out."""
