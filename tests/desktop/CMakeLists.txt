# Tests of what differs between desktops.
