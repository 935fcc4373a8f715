"""An open round and all that surrounds it: its journal, the devices and the clubhouse."""
