BEGIN TRANSACTION;
CREATE TABLE application_versions (
    version_id TEXT NOT NULL PRIMARY KEY,
    version_name TEXT NOT NULL UNIQUE,
    version_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL);
INSERT INTO "application_versions" VALUES('b6762f3a-2a36-4c80-9e08-5bf20f33e761','1',1798212609000,1798212609000,'dejabug');
CREATE TABLE dbos_migrations (version INTEGER NOT NULL PRIMARY KEY);
INSERT INTO "dbos_migrations" VALUES(142);
CREATE TABLE "durable_object_state" (
    "application_name" TEXT NOT NULL,
    "object_name" TEXT NOT NULL,
    "object_id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "serialization" TEXT,
    "updated_at" INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    PRIMARY KEY ("application_name", "object_name", "object_id", "key")
);
CREATE TABLE "external_objects" (
    "object_key" TEXT NOT NULL,
    "store_id" TEXT NOT NULL,
    "workflow_uuid" TEXT NOT NULL,
    "created_at" INTEGER NOT NULL,
    PRIMARY KEY ("store_id", "object_key")
);
CREATE TABLE notifications (
    message_uuid TEXT NOT NULL DEFAULT (hex(randomblob(16))) PRIMARY KEY,
    destination_uuid TEXT NOT NULL,
    topic TEXT,
    message TEXT NOT NULL,
    created_at_epoch_ms INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000), "serialization" TEXT DEFAULT NULL, "consumed" BOOLEAN NOT NULL DEFAULT FALSE, consumed_by_function_id INTEGER,
    FOREIGN KEY (destination_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE "operation_outputs" (
    workflow_uuid TEXT NOT NULL,
    function_id INTEGER NOT NULL,
    function_name TEXT NOT NULL DEFAULT '',
    output TEXT,
    error TEXT,
    child_workflow_id TEXT,
    started_at_epoch_ms INTEGER,
    completed_at_epoch_ms INTEGER,
    serialization TEXT,
    application_name TEXT DEFAULT NULL,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    PRIMARY KEY (workflow_uuid, function_id)
);
CREATE TABLE queues (
    queue_id TEXT PRIMARY KEY DEFAULT (hex(randomblob(16))),
    name TEXT NOT NULL UNIQUE,
    concurrency INTEGER,
    worker_concurrency INTEGER,
    rate_limit_max INTEGER,
    rate_limit_period_sec REAL,
    priority_enabled BOOLEAN NOT NULL DEFAULT FALSE,
    partition_queue BOOLEAN NOT NULL DEFAULT FALSE,
    polling_interval_sec REAL NOT NULL DEFAULT 1.0,
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    updated_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL, "partition_concurrency" INTEGER DEFAULT NULL, "partition_worker_concurrency" INTEGER DEFAULT NULL, "partition_rate_limit_max" INTEGER DEFAULT NULL, "partition_rate_limit_period_sec" REAL DEFAULT NULL);
INSERT INTO "queues" VALUES('86983BADC97FD92509B48480DFAF0FFB','issues',NULL,8,NULL,NULL,1,1,0.5,1798212609000,1798212642745,'dejabug',1,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('52E672B0DE700827649F98A69A97D92B','history',NULL,2,NULL,NULL,1,1,0.5,1798212609000,1798212642825,'dejabug',1,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('76CA06A0426B6ED5011C858BDC890BE6','upkeep',NULL,2,NULL,NULL,1,1,0.5,1798212609000,1798212642873,'dejabug',1,NULL,NULL,NULL);
CREATE TABLE streams (
    workflow_uuid TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    "offset" INTEGER NOT NULL, function_id INTEGER NOT NULL DEFAULT 0, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, key, "offset"),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_events (
    workflow_uuid TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, key),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_events_history (
    workflow_uuid TEXT NOT NULL,
    function_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, function_id, key),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid)
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_input (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    inputs TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_input" VALUES('0/redeliver-a885151f7801','{"namedArgs":{},"positionalArgs":[{"kind":"redeliver","received":1798212609.9583929}]}',1798212609000);
INSERT INTO "workflow_input" VALUES('0/catch_up-e2efda40cddb','{"namedArgs":{},"positionalArgs":[{"kind":"catch_up","received":1798212609.9584002}]}',1798212610000);
INSERT INTO "workflow_input" VALUES('0/prune-bab6414aa7a1','{"namedArgs":{},"positionalArgs":[{"kind":"prune","received":1798212609.9584026}]}',1798212610000);
INSERT INTO "workflow_input" VALUES('5000000000/installation-94479ad64c5f','{"namedArgs":{},"positionalArgs":[{"kind":"installation","installation":5000000000,"delivery":"ec999e36-4f3a-4b9d-b173-6689057ebf65","received":1798212610.0478578}]}',1798212610000);
INSERT INTO "workflow_input" VALUES('5000000000/catch_up-21bdc91d618e','{"namedArgs":{},"positionalArgs":[{"kind":"catch_up","installation":5000000000,"received":1798212611.148909}]}',1798212611000);
INSERT INTO "workflow_input" VALUES('5000000000/5000000001/sync-b6571b013020','{"namedArgs":{},"positionalArgs":[{"kind":"sync","installation":5000000000,"repo":5000000001,"delivery":"ec999e36-4f3a-4b9d-b173-6689057ebf65","received":1798212612.127482}]}',1798212612000);
INSERT INTO "workflow_input" VALUES('5000000000/5000000001/sync-80a4df9c8b40','{"namedArgs":{},"positionalArgs":[{"kind":"sync","installation":5000000000,"repo":5000000001,"received":1798212612.4493668}]}',1798212612000);
INSERT INTO "workflow_input" VALUES('5000000000/5000000001/digest-34fd774cdada','{"namedArgs":{},"positionalArgs":[{"kind":"digest","installation":5000000000,"repo":5000000001,"delivery":"ec999e36-4f3a-4b9d-b173-6689057ebf65","received":1798212612.7720814}]}',1798212612000);
INSERT INTO "workflow_input" VALUES('5000000000/5000000001/digest-d3bd3a983e2f','{"namedArgs":{},"positionalArgs":[{"kind":"digest","installation":5000000000,"repo":5000000001,"received":1798212613.7917192}]}',1798212613000);
INSERT INTO "workflow_input" VALUES('5000000000/5000000001/4/issue-9057b5cab6de','{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000000,"repo":5000000001,"number":4,"opened":true,"delivery":"f174e596-638d-41f6-83f7-90bf9c94d793","received":1798212614.0163085}]}',1798212614000);
INSERT INTO "workflow_input" VALUES('5000000000/5000000001/5/issue-4ae032079532','{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000000,"repo":5000000001,"number":5,"opened":true,"delivery":"224e26c9-6802-47b4-8b3b-b8811123974c","received":1798212615.316598}]}',1798212615000);
INSERT INTO "workflow_input" VALUES('5000000000/5000000001/6/issue-9b74b161b703','{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000000,"repo":5000000001,"number":6,"opened":true,"delivery":"7c11dd83-0c57-4428-9990-47a620b23b29","received":1798212616.0373092}]}',1798212616000);
INSERT INTO "workflow_input" VALUES('5000000000/5000000001/5/5000000028/command-63424ffe3a6c','{"namedArgs":{},"positionalArgs":[{"kind":"command","installation":5000000000,"repo":5000000001,"number":5,"comment":5000000028,"delivery":"6e2df851-515c-4e27-9a0e-ed5554f8999f","received":1798212616.9283924}]}',1798212616000);
INSERT INTO "workflow_input" VALUES('5000000000/5000000001/6/issue-7431cc5e3102','{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000000,"repo":5000000001,"number":6,"delivery":"98d3a45e-06be-48a6-8060-941dd855563a","received":1798212617.3560493}]}',1798212617000);
INSERT INTO "workflow_input" VALUES('0/redeliver-2cf42af9e4bd','{"namedArgs":{},"positionalArgs":[{"kind":"redeliver","received":1798212629.1914947}]}',1798212629000);
INSERT INTO "workflow_input" VALUES('0/catch_up-22a90a8bc6b1','{"namedArgs":{},"positionalArgs":[{"kind":"catch_up","received":1798212629.191505}]}',1798212629000);
INSERT INTO "workflow_input" VALUES('0/prune-9117a1f9b46b','{"namedArgs":{},"positionalArgs":[{"kind":"prune","received":1798212629.191509}]}',1798212629000);
INSERT INTO "workflow_input" VALUES('5000000000/5000000001/9/issue-5617519a9d6c','{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000000,"repo":5000000001,"number":9,"opened":true,"delivery":"6c403109-5cf5-4f6a-8796-9b0b8dbf8d96","received":1798212629.3217576}]}',1798212629000);
INSERT INTO "workflow_input" VALUES('5000000000/catch_up-547eb94f1c94','{"namedArgs":{},"positionalArgs":[{"kind":"catch_up","installation":5000000000,"received":1798212630.5241294}]}',1798212630000);
INSERT INTO "workflow_input" VALUES('5000000000/5000000001/sync-41ab5cac1523','{"namedArgs":{},"positionalArgs":[{"kind":"sync","installation":5000000000,"repo":5000000001,"received":1798212630.689203}]}',1798212630000);
INSERT INTO "workflow_input" VALUES('5000000000/5000000001/feedback-ce3c50e2aacd','{"namedArgs":{},"positionalArgs":[{"kind":"feedback","installation":5000000000,"repo":5000000001,"received":1798212630.7582364}]}',1798212630000);
INSERT INTO "workflow_input" VALUES('5000000000/5000000001/digest-f32c61bfb05c','{"namedArgs":{},"positionalArgs":[{"kind":"digest","installation":5000000000,"repo":5000000001,"received":1798212631.416093}]}',1798212631000);
INSERT INTO "workflow_input" VALUES('0/redeliver-317210c8e9e8','{"namedArgs":{},"positionalArgs":[{"kind":"redeliver","received":1798212642.9235413}]}',1798212642000);
INSERT INTO "workflow_input" VALUES('0/catch_up-bd1031c89f1c','{"namedArgs":{},"positionalArgs":[{"kind":"catch_up","received":1798212642.9235528}]}',1798212642000);
INSERT INTO "workflow_input" VALUES('0/prune-2dc924a731c7','{"namedArgs":{},"positionalArgs":[{"kind":"prune","received":1798212642.923557}]}',1798212642000);
INSERT INTO "workflow_input" VALUES('5000000000/catch_up-1e42065ccee1','{"namedArgs":{},"positionalArgs":[{"kind":"catch_up","installation":5000000000,"received":1798212643.7086976}]}',1798212643000);
INSERT INTO "workflow_input" VALUES('5000000000/5000000001/sync-59488a5bbea7','{"namedArgs":{},"positionalArgs":[{"kind":"sync","installation":5000000000,"repo":5000000001,"received":1798212644.4163043}]}',1798212644000);
INSERT INTO "workflow_input" VALUES('5000000000/5000000001/feedback-8283dcbd05f6','{"namedArgs":{},"positionalArgs":[{"kind":"feedback","installation":5000000000,"repo":5000000001,"received":1798212644.5237277}]}',1798212644000);
INSERT INTO "workflow_input" VALUES('5000000000/5000000001/digest-d3f58f061d9c','{"namedArgs":{},"positionalArgs":[{"kind":"digest","installation":5000000000,"repo":5000000001,"received":1798212645.676098}]}',1798212645000);
INSERT INTO "workflow_input" VALUES('5000000000/5000000001/7/issue-4cc866bdb8fa','{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000000,"repo":5000000001,"number":7,"opened":true,"delivery":"92d374a2-136b-416d-a2dc-c8c069df5082","received":1798212646.0658274}]}',1798212646000);
INSERT INTO "workflow_input" VALUES('5000000000/5000000001/8/issue-1beba6d18b79','{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000000,"repo":5000000001,"number":8,"opened":true,"delivery":"acd27eb6-e7ee-4a9b-84ab-3e4d543ce727","received":1798212646.168654}]}',1798212646000);
INSERT INTO "workflow_input" VALUES('5000000000/5000000001/8/5000000039/command-ea14f97d0c55','{"namedArgs":{},"positionalArgs":[{"kind":"command","installation":5000000000,"repo":5000000001,"number":8,"comment":5000000039,"delivery":"e7a17de4-0da7-4a57-965a-f1fda76dcdea","received":1798212646.461747}]}',1798212646000);
INSERT INTO "workflow_input" VALUES('5000000000/5000000001/7/issue-5ead1201d08c','{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000000,"repo":5000000001,"number":7,"opened":true,"delivery":"92d374a2-136b-416d-a2dc-c8c069df5082","received":1798212646.0658274,"failures":1}]}',1798212646000);
CREATE TABLE workflow_output (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    output TEXT,
    error TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_output" VALUES('0/catch_up-e2efda40cddb','null',NULL,1798212611000);
INSERT INTO "workflow_output" VALUES('0/redeliver-a885151f7801','null',NULL,1798212611000);
INSERT INTO "workflow_output" VALUES('0/prune-bab6414aa7a1','null',NULL,1798212611000);
INSERT INTO "workflow_output" VALUES('5000000000/installation-94479ad64c5f','null',NULL,1798212612000);
INSERT INTO "workflow_output" VALUES('5000000000/catch_up-21bdc91d618e','null',NULL,1798212612000);
INSERT INTO "workflow_output" VALUES('5000000000/5000000001/sync-b6571b013020','null',NULL,1798212612000);
INSERT INTO "workflow_output" VALUES('5000000000/5000000001/digest-34fd774cdada','null',NULL,1798212613000);
INSERT INTO "workflow_output" VALUES('5000000000/5000000001/sync-80a4df9c8b40','null',NULL,1798212613000);
INSERT INTO "workflow_output" VALUES('5000000000/5000000001/digest-d3bd3a983e2f','null',NULL,1798212613000);
INSERT INTO "workflow_output" VALUES('5000000000/5000000001/4/issue-9057b5cab6de','null',NULL,1798212615000);
INSERT INTO "workflow_output" VALUES('5000000000/5000000001/5/issue-4ae032079532','null',NULL,1798212616000);
INSERT INTO "workflow_output" VALUES('5000000000/5000000001/6/issue-9b74b161b703','null',NULL,1798212616000);
INSERT INTO "workflow_output" VALUES('5000000000/5000000001/5/5000000028/command-63424ffe3a6c','null',NULL,1798212617000);
INSERT INTO "workflow_output" VALUES('5000000000/5000000001/6/issue-7431cc5e3102','null',NULL,1798212617000);
INSERT INTO "workflow_output" VALUES('0/prune-9117a1f9b46b','null',NULL,1798212629000);
INSERT INTO "workflow_output" VALUES('0/redeliver-2cf42af9e4bd','null',NULL,1798212629000);
INSERT INTO "workflow_output" VALUES('5000000000/5000000001/9/issue-5617519a9d6c',NULL,'{"name":"JobFailed","message":"Unavailable 502","code":null}',1798212630000);
INSERT INTO "workflow_output" VALUES('0/catch_up-22a90a8bc6b1','null',NULL,1798212630000);
INSERT INTO "workflow_output" VALUES('5000000000/catch_up-547eb94f1c94','null',NULL,1798212630000);
INSERT INTO "workflow_output" VALUES('5000000000/5000000001/feedback-ce3c50e2aacd','null',NULL,1798212630000);
INSERT INTO "workflow_output" VALUES('5000000000/5000000001/sync-41ab5cac1523','null',NULL,1798212631000);
INSERT INTO "workflow_output" VALUES('5000000000/5000000001/digest-f32c61bfb05c','null',NULL,1798212631000);
INSERT INTO "workflow_output" VALUES('0/catch_up-bd1031c89f1c','null',NULL,1798212643000);
INSERT INTO "workflow_output" VALUES('0/prune-2dc924a731c7','null',NULL,1798212643000);
INSERT INTO "workflow_output" VALUES('0/redeliver-317210c8e9e8','null',NULL,1798212644000);
INSERT INTO "workflow_output" VALUES('5000000000/catch_up-1e42065ccee1','null',NULL,1798212644000);
INSERT INTO "workflow_output" VALUES('5000000000/5000000001/feedback-8283dcbd05f6','null',NULL,1798212644000);
INSERT INTO "workflow_output" VALUES('5000000000/5000000001/sync-59488a5bbea7','null',NULL,1798212645000);
INSERT INTO "workflow_output" VALUES('5000000000/5000000001/digest-d3f58f061d9c','null',NULL,1798212646000);
CREATE TABLE workflow_schedules (
    schedule_id TEXT PRIMARY KEY,
    schedule_name TEXT NOT NULL UNIQUE,
    workflow_name TEXT NOT NULL,
    workflow_class_name TEXT,
    schedule TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'ACTIVE',
    context TEXT NOT NULL
, "last_fired_at" TEXT DEFAULT NULL, "automatic_backfill" BOOLEAN NOT NULL DEFAULT FALSE, "cron_timezone" TEXT DEFAULT NULL, "queue_name" TEXT DEFAULT NULL, "application_name" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL, "queue_partition_key" TEXT DEFAULT NULL);
INSERT INTO "workflow_schedules" VALUES('b3119daf-1608-4ee8-a0c8-86506aa11390','catch_up','tick',NULL,'0 0 29 2 *','ACTIVE','"catch_up"',NULL,0,NULL,NULL,'dejabug',NULL,NULL,NULL);
INSERT INTO "workflow_schedules" VALUES('e86010ba-c444-4603-a72e-424d398e277d','prune','tick',NULL,'0 0 29 2 *','ACTIVE','"prune"',NULL,0,NULL,NULL,'dejabug',NULL,NULL,NULL);
INSERT INTO "workflow_schedules" VALUES('407a2ab9-6eac-4265-ace1-555c6b9d1e57','redeliver','tick',NULL,'0 0 29 2 *','ACTIVE','"redeliver"',NULL,0,NULL,NULL,'dejabug',NULL,NULL,NULL);
CREATE TABLE workflow_status (
    workflow_uuid TEXT PRIMARY KEY,
    status TEXT,
    name TEXT,
    authenticated_user TEXT,
    assumed_role TEXT,
    authenticated_roles TEXT,
    request TEXT,
    output TEXT,
    error TEXT,
    executor_id TEXT,
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    updated_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    application_version TEXT,
    application_id TEXT,
    class_name TEXT DEFAULT NULL,
    config_name TEXT DEFAULT NULL,
    recovery_attempts INTEGER DEFAULT 0,
    queue_name TEXT,
    workflow_timeout_ms INTEGER,
    workflow_deadline_epoch_ms INTEGER,
    inputs TEXT,
    started_at_epoch_ms INTEGER,
    deduplication_id TEXT,
    priority INTEGER NOT NULL DEFAULT 0
, queue_partition_key TEXT, forked_from TEXT, "owner_xid" TEXT DEFAULT NULL, "parent_workflow_id" TEXT DEFAULT NULL, "serialization" TEXT DEFAULT NULL, "delay_until_epoch_ms" BIGINT DEFAULT NULL, "was_forked_from" BOOLEAN NOT NULL DEFAULT FALSE, "rate_limited" BOOLEAN NOT NULL DEFAULT FALSE, "completed_at" BIGINT, "attributes" TEXT, "schedule_name" TEXT, "debounce_deadline_epoch_ms" BIGINT DEFAULT NULL, "is_debounced" BOOLEAN NOT NULL DEFAULT FALSE, "application_name" TEXT DEFAULT NULL, "creator_xid" TEXT DEFAULT NULL, "suspend_key" TEXT DEFAULT NULL, "archive_pending" BOOLEAN DEFAULT NULL, "result_waiter_ids" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL);
INSERT INTO "workflow_status" VALUES('0/redeliver-a885151f7801','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212609000,1798212611000,'1',NULL,NULL,NULL,1,'upkeep',NULL,NULL,NULL,1798212610000,NULL,0,'redeliver',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212611000,'null',NULL,NULL,0,'dejabug','4474d208-ba1f-4e9c-ae8b-4c4fe70f4c9a',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0/catch_up-e2efda40cddb','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212609000,1798212611000,'1',NULL,NULL,NULL,1,'upkeep',NULL,NULL,NULL,1798212610000,NULL,0,'catch_up',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212611000,'null',NULL,NULL,0,'dejabug','09d0dbbb-50e6-402b-8990-70c8d1f741c7',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0/prune-bab6414aa7a1','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212610000,1798212611000,'1',NULL,NULL,NULL,1,'upkeep',NULL,NULL,NULL,1798212611000,NULL,0,'prune',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212611000,'null',NULL,NULL,0,'dejabug','16df8753-0c70-469d-a511-e4a0631ae499',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000000/installation-94479ad64c5f','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212610000,1798212612000,'1',NULL,NULL,NULL,1,'upkeep',NULL,NULL,NULL,1798212611000,NULL,0,'installation 5000000000',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212612000,'null',NULL,NULL,0,'dejabug','8a6760aa-8563-46c1-9c05-0784d97840ae',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000000/catch_up-21bdc91d618e','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212611000,1798212612000,'1',NULL,NULL,NULL,1,'upkeep',NULL,NULL,NULL,1798212612000,NULL,0,'installation 5000000000',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212612000,'null',NULL,NULL,0,'dejabug','d2b2681b-6f96-4416-9f4a-bb79a627d0c8',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000000/5000000001/sync-b6571b013020','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212612000,1798212612000,'1',NULL,NULL,NULL,1,'history',NULL,NULL,NULL,1798212612000,NULL,0,'5000000001#0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212612000,'null',NULL,NULL,0,'dejabug','4d3ac426-8902-48b6-99b6-ba267de56452',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000000/5000000001/sync-80a4df9c8b40','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212612000,1798212613000,'1',NULL,NULL,NULL,1,'history',NULL,NULL,NULL,1798212613000,NULL,0,'5000000001#0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212613000,'null',NULL,NULL,0,'dejabug','95eabbaa-3ce5-4d9a-8930-5d07c89d12af',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000000/5000000001/digest-34fd774cdada','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212612000,1798212613000,'1',NULL,NULL,NULL,1,'history',NULL,NULL,NULL,1798212612000,NULL,0,'5000000001#0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212613000,'null',NULL,NULL,0,'dejabug','f847bc54-0392-4ae3-b661-0e3ac01fd84f',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000000/5000000001/digest-d3bd3a983e2f','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212613000,1798212613000,'1',NULL,NULL,NULL,1,'history',NULL,NULL,NULL,1798212613000,NULL,0,'5000000001#0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212613000,'null',NULL,NULL,0,'dejabug','c7d4b7be-1473-4b6a-83f1-8d0e5a07ec63',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000000/5000000001/4/issue-9057b5cab6de','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212614000,1798212615000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798212614000,NULL,0,'5000000001#4',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212615000,'null',NULL,NULL,0,'dejabug','09a58155-285c-4f73-9c9d-d519394059c6',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000000/5000000001/5/issue-4ae032079532','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212615000,1798212616000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798212615000,NULL,0,'5000000001#5',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212616000,'null',NULL,NULL,0,'dejabug','f6b6f868-b116-4884-b5a8-82dac7e37efa',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000000/5000000001/6/issue-9b74b161b703','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212616000,1798212616000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798212616000,NULL,0,'5000000001#6',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212616000,'null',NULL,NULL,0,'dejabug','ce48605f-9d4a-499a-a28a-dc5ae87d6e81',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000000/5000000001/5/5000000028/command-63424ffe3a6c','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212616000,1798212617000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798212616000,NULL,0,'5000000001#5',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212617000,'null',NULL,NULL,0,'dejabug','bc1a6fbf-59c2-4d1b-9b86-4db2ef6296ef',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000000/5000000001/6/issue-7431cc5e3102','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212617000,1798212617000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798212617000,NULL,0,'5000000001#6',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212617000,'null',NULL,NULL,0,'dejabug','ebc89dff-8c44-40af-a9ee-51c576b575e4',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0/redeliver-2cf42af9e4bd','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212629000,1798212629000,'1',NULL,NULL,NULL,1,'upkeep',NULL,NULL,NULL,1798212629000,NULL,0,'redeliver',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212629000,'null',NULL,NULL,0,'dejabug','1fb6a307-d3bb-4b8f-bd68-2e3b403f5a03',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0/catch_up-22a90a8bc6b1','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212629000,1798212630000,'1',NULL,NULL,NULL,1,'upkeep',NULL,NULL,NULL,1798212630000,NULL,0,'catch_up',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212630000,'null',NULL,NULL,0,'dejabug','749ae2f8-8236-4f0f-9d5e-835f6d30f9ed',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0/prune-9117a1f9b46b','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212629000,1798212629000,'1',NULL,NULL,NULL,1,'upkeep',NULL,NULL,NULL,1798212629000,NULL,0,'prune',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212629000,'null',NULL,NULL,0,'dejabug','28dc723b-16b2-4888-8e7f-f0b7c3597e63',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000000/5000000001/9/issue-5617519a9d6c','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212629000,1798212630000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798212629000,NULL,0,'5000000001#9',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212630000,'null',NULL,NULL,0,'dejabug','d29af22a-8f50-4fdf-aef8-4bcb4b3ea8bd',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000000/catch_up-547eb94f1c94','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212630000,1798212630000,'1',NULL,NULL,NULL,1,'upkeep',NULL,NULL,NULL,1798212630000,NULL,0,'installation 5000000000',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212630000,'null',NULL,NULL,0,'dejabug','fece1465-4d7f-4f1d-a4b1-c855ec016054',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000000/5000000001/sync-41ab5cac1523','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212630000,1798212631000,'1',NULL,NULL,NULL,1,'history',NULL,NULL,NULL,1798212631000,NULL,0,'5000000001#0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212631000,'null',NULL,NULL,0,'dejabug','e19abfaa-0614-49e8-976e-a063b4593f58',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000000/5000000001/feedback-ce3c50e2aacd','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212630000,1798212630000,'1',NULL,NULL,NULL,1,'history',NULL,NULL,NULL,1798212630000,NULL,0,'5000000001#0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212630000,'null',NULL,NULL,0,'dejabug','8214ac5c-745b-4516-85ae-67009528f821',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000000/5000000001/digest-f32c61bfb05c','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212631000,1798212631000,'1',NULL,NULL,NULL,1,'history',NULL,NULL,NULL,1798212631000,NULL,0,'5000000001#0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212631000,'null',NULL,NULL,0,'dejabug','480db2b5-8408-4ddc-ad58-868bc25e1073',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0/redeliver-317210c8e9e8','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212642000,1798212644000,'1',NULL,NULL,NULL,1,'upkeep',NULL,NULL,NULL,1798212643000,NULL,0,'redeliver',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212644000,'null',NULL,NULL,0,'dejabug','610b9e6b-f825-4d70-a453-bf533fc7925c',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0/catch_up-bd1031c89f1c','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212642000,1798212643000,'1',NULL,NULL,NULL,1,'upkeep',NULL,NULL,NULL,1798212643000,NULL,0,'catch_up',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212643000,'null',NULL,NULL,0,'dejabug','75b0378b-38fb-4c34-aa65-eaa367a4436c',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0/prune-2dc924a731c7','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212642000,1798212643000,'1',NULL,NULL,NULL,1,'upkeep',NULL,NULL,NULL,1798212643000,NULL,0,'prune',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212643000,'null',NULL,NULL,0,'dejabug','f59ea6ca-b04b-4a74-acb7-78233f9c374d',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000000/catch_up-1e42065ccee1','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212643000,1798212644000,'1',NULL,NULL,NULL,1,'upkeep',NULL,NULL,NULL,1798212644000,NULL,0,'installation 5000000000',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212644000,'null',NULL,NULL,0,'dejabug','4b54dbbf-b048-4958-9c57-c027b436604d',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000000/5000000001/sync-59488a5bbea7','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212644000,1798212645000,'1',NULL,NULL,NULL,1,'history',NULL,NULL,NULL,1798212645000,NULL,0,'5000000001#0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212645000,'null',NULL,NULL,0,'dejabug','8523fd9a-6111-44a2-bbc0-b95ed5b26471',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000000/5000000001/feedback-8283dcbd05f6','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212644000,1798212644000,'1',NULL,NULL,NULL,1,'history',NULL,NULL,NULL,1798212644000,NULL,0,'5000000001#0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212644000,'null',NULL,NULL,0,'dejabug','13fa9381-68d2-40ac-871c-96ef1c091f62',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000000/5000000001/digest-d3f58f061d9c','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212645000,1798212646000,'1',NULL,NULL,NULL,1,'history',NULL,NULL,NULL,1798212645000,NULL,0,'5000000001#0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798212646000,'null',NULL,NULL,0,'dejabug','cf1b0a2e-67c1-4af9-a6ae-8b239e493e5d',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000000/5000000001/7/issue-4cc866bdb8fa','PENDING','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212646000,1798212646000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798212646000,NULL,0,'5000000001#7',NULL,'ad2d3f59-d5cb-4ff4-9983-e421346bfcc2',NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'dejabug','195086d8-66e7-40d2-96bf-13b7307656b6',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000000/5000000001/8/issue-1beba6d18b79','PENDING','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798212646000,1798212646000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798212646000,NULL,0,'5000000001#8',NULL,'53b52dae-2c76-485c-af85-50c92ff8d835',NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'dejabug','1d8a1184-a76a-4660-941f-6304f26b167d',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000000/5000000001/8/5000000039/command-ea14f97d0c55','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798212646000,1798212646000,'1',NULL,NULL,NULL,0,'issues',NULL,NULL,NULL,NULL,NULL,0,'5000000001#8',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'dejabug','38e81789-7b05-419e-982f-954cf22264ce',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000000/5000000001/7/issue-5ead1201d08c','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798212646000,1798212646000,'1',NULL,NULL,NULL,0,'issues',NULL,NULL,NULL,NULL,NULL,0,'5000000001#7',NULL,NULL,NULL,'portable_json',1798212667612,0,0,NULL,'null',NULL,NULL,0,'dejabug','ec8dd524-a0c9-48f0-8522-7531872b49af',NULL,NULL,NULL,NULL,NULL);
CREATE INDEX workflow_status_created_at_index ON workflow_status (created_at);
CREATE INDEX idx_workflow_topic ON notifications (destination_uuid, topic);
CREATE INDEX "idx_workflow_status_delayed" ON "workflow_status" ("delay_until_epoch_ms") WHERE status = 'DELAYED';
CREATE INDEX "idx_workflow_status_forked_from" ON "workflow_status" ("forked_from") WHERE "forked_from" IS NOT NULL;
CREATE INDEX "idx_workflow_status_parent_workflow_id" ON "workflow_status" ("parent_workflow_id") WHERE "parent_workflow_id" IS NOT NULL;
CREATE UNIQUE INDEX "uq_workflow_status_dedup_id" ON "workflow_status" ("queue_name", "deduplication_id") WHERE "deduplication_id" IS NOT NULL;
CREATE INDEX "idx_workflow_status_pending" ON "workflow_status" ("created_at") WHERE "status" = 'PENDING';
CREATE INDEX "idx_workflow_status_failed" ON "workflow_status" ("status", "created_at") WHERE "status" IN ('ERROR', 'CANCELLED', 'MAX_RECOVERY_ATTEMPTS_EXCEEDED');
CREATE INDEX "idx_workflow_status_rate_limited" ON "workflow_status" ("queue_name", "started_at_epoch_ms") WHERE "rate_limited" = TRUE;
CREATE INDEX "idx_workflow_status_completed_at" ON "workflow_status" ("completed_at") WHERE "completed_at" IS NOT NULL;
CREATE INDEX "idx_workflow_status_started_at" ON "workflow_status" ("started_at_epoch_ms") WHERE "started_at_epoch_ms" IS NOT NULL;
CREATE INDEX "idx_workflow_status_schedule_name" ON "workflow_status" ("schedule_name") WHERE "schedule_name" IS NOT NULL;
CREATE UNIQUE INDEX "uq_application_versions_owner_version"
    ON application_versions ("application_name", "version_name")
    WHERE "application_name" IS NOT NULL;
CREATE UNIQUE INDEX "uq_application_versions_unclaimed_version"
    ON application_versions ("version_name")
    WHERE "application_name" IS NULL;
CREATE INDEX idx_workflow_input_retention
    ON workflow_input (retention_timestamp);
CREATE INDEX idx_workflow_output_retention
    ON workflow_output (retention_timestamp);
CREATE INDEX idx_operation_outputs_retention
    ON operation_outputs (retention_timestamp);
CREATE INDEX "idx_workflow_status_in_flight_v2" ON "workflow_status" ("queue_name", "status", "priority", "created_at", "application_name") WHERE "status" IN ('ENQUEUED', 'PENDING');
CREATE INDEX "idx_workflow_status_partition_dequeue_v3" ON "workflow_status" ("queue_name", "status", "queue_partition_key", "priority", "created_at", "workflow_uuid", "application_name") WHERE "status" IN ('ENQUEUED', 'PENDING') AND "queue_partition_key" IS NOT NULL;
CREATE INDEX "idx_operation_outputs_completed_at_function_name_v2" ON "operation_outputs" ("completed_at_epoch_ms", "function_name", "application_name");
CREATE INDEX "idx_application_versions_timestamp" ON "application_versions" ("version_timestamp" DESC);
CREATE INDEX "idx_application_versions_owner_timestamp" ON "application_versions" ("application_name", "version_timestamp" DESC);
CREATE INDEX "idx_workflow_status_suspended" ON "workflow_status" ("delay_until_epoch_ms") WHERE "status" = 'SUSPENDED';
CREATE INDEX "idx_workflow_status_deadline_v2" ON "workflow_status" ("workflow_deadline_epoch_ms") WHERE "status" IN ('ENQUEUED', 'PENDING', 'DELAYED', 'SUSPENDED') AND "workflow_deadline_epoch_ms" IS NOT NULL;
CREATE INDEX "idx_external_objects_store_created_at" ON "external_objects" ("store_id", "created_at");
CREATE INDEX "idx_workflow_status_archive_pending" ON "workflow_status" ("application_name", "completed_at", "workflow_uuid") WHERE "archive_pending" IS TRUE;
CREATE INDEX "idx_workflow_status_object" ON "workflow_status" ("object_name", "created_at", "application_name") WHERE "object_name" IS NOT NULL;
CREATE INDEX "idx_workflow_status_object_id" ON "workflow_status" ("object_id", "created_at", "application_name") WHERE "object_id" IS NOT NULL;
COMMIT;
