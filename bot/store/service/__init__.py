"""What only the App keeps: installations, deliveries and replicas."""
