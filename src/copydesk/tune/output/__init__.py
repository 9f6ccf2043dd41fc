"""What a run shows: its status, reports and dashboard."""
