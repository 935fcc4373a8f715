"""The touchscreen. It draws what the table shows and hands back answers; it holds no rules."""
