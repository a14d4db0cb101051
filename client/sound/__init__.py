"""Opera percussion, made from arithmetic rather than from recordings."""
