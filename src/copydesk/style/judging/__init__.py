"""Orient a draft, plan its batches and put them to a judge."""
