# Google App Engine flexible. docs/operating.md says what to create first; replace the words in capitals.
runtime: custom
env: flex

manual_scaling:
  instances: 2

resources:
  cpu: 1
  memory_gb: 4

liveness_check:
  path: /healthz
readiness_check:
  path: /readyz

beta_settings:
  cloud_sql_instances: PROJECT:REGION:INSTANCE

env_variables:
  # This file is no place for a secret. The one named here holds the .env file, with DATABASE_URL in it.
  DEJABUG_ENV_SECRET: projects/PROJECT/secrets/dejabug-env/versions/latest
