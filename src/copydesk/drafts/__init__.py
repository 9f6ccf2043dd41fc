"""Drafts in progress: their text, versions, suggestions and past results, kept in `.copydesk/`."""
