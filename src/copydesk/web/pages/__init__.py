"""One module for each page: its markup, and the requests that its script makes."""
