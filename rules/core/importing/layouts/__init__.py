"""The ways in which stat blocks set figures out, one to a module. `blocks.read_page` gives their order."""
