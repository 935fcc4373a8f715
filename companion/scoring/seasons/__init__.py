"""Orders of merit, knock-outs, cups, records and honours, as pure functions of cards."""
