"""One module for each group of commands. They read arguments, call the API and print."""
