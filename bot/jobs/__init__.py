"""The service's durable jobs. No other package imports DBOS."""
