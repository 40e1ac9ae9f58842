BEGIN TRANSACTION;
CREATE TABLE application_versions (
    version_id TEXT NOT NULL PRIMARY KEY,
    version_name TEXT NOT NULL UNIQUE,
    version_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL);
INSERT INTO "application_versions" VALUES('5bd6128e-ad80-4a0e-bbe7-6d4977d73fe6','1',1798691557000,1798691557000,'dejabug');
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
INSERT INTO "queues" VALUES('47F302D47086EE582B77A3C877BF8CF2','issues',NULL,12,NULL,NULL,1,1,0.5,1798691557000,1798691586083,'dejabug',1,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('4E3068A94ED02FE721BB5B0C7B36DEC5','updates',NULL,4,NULL,NULL,1,1,0.5,1798691557000,1798691586244,'dejabug',1,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('D8A23B4D098771F2E3DC4FB3159AD578','history',NULL,4,NULL,NULL,1,1,0.5,1798691557000,1798691586274,'dejabug',1,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('7741C8F978FFB03F5CA2CB6858609F99','upkeep',NULL,4,NULL,NULL,1,1,0.5,1798691557000,1798691586310,'dejabug',1,NULL,NULL,NULL);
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
INSERT INTO "workflow_input" VALUES('5000000073/5000000074/9/issue-1dca057ac4ec','{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000073,"repo":5000000074,"number":9,"opened":true,"delivery":"cdf9f8a0-e350-4f85-9987-070756614774","received":1798691580.0749786}]}',1798691580000);
INSERT INTO "workflow_input" VALUES('0/redeliver-5e86504e6585','{"namedArgs":{},"positionalArgs":[{"kind":"redeliver","received":1798691586.424591}]}',1798691586000);
INSERT INTO "workflow_input" VALUES('0/catch_up-a71f90498730','{"namedArgs":{},"positionalArgs":[{"kind":"catch_up","received":1798691586.4246216}]}',1798691586000);
INSERT INTO "workflow_input" VALUES('0/prune-7f4d615a7eef','{"namedArgs":{},"positionalArgs":[{"kind":"prune","received":1798691586.4246264}]}',1798691586000);
INSERT INTO "workflow_input" VALUES('0/digest-6017c84278b6','{"namedArgs":{},"positionalArgs":[{"kind":"digest","received":1798691586.424632}]}',1798691586000);
INSERT INTO "workflow_input" VALUES('5000000073/5000000074/digest-46ed18ffbfb7','{"namedArgs":{},"positionalArgs":[{"kind":"digest","installation":5000000073,"repo":5000000074,"received":1798691587.3457088}]}',1798691587000);
INSERT INTO "workflow_input" VALUES('0/5000000088/digest-8ae3d3e59615','{"namedArgs":{},"positionalArgs":[{"kind":"digest","repo":5000000088,"received":1798691587.3457277}]}',1798691587000);
INSERT INTO "workflow_input" VALUES('5000000073/catch_up-0a3324f699e8','{"namedArgs":{},"positionalArgs":[{"kind":"catch_up","installation":5000000073,"received":1798691587.5922563}]}',1798691587000);
INSERT INTO "workflow_input" VALUES('5000000073/5000000074/sync-cb7f8aff5642','{"namedArgs":{},"positionalArgs":[{"kind":"sync","installation":5000000073,"repo":5000000074,"received":1798691588.7726436}]}',1798691588000);
INSERT INTO "workflow_input" VALUES('5000000073/5000000088/sync_related-b3369ecdf960','{"namedArgs":{},"positionalArgs":[{"kind":"sync_related","installation":5000000073,"repo":5000000088,"received":1798691588.8592951}]}',1798691588000);
INSERT INTO "workflow_input" VALUES('5000000073/5000000074/feedback-bd2ccffacfc3','{"namedArgs":{},"positionalArgs":[{"kind":"feedback","installation":5000000073,"repo":5000000074,"received":1798691588.8593185}]}',1798691588000);
INSERT INTO "workflow_input" VALUES('5000000073/5000000088/digest-be4d90e6e667','{"namedArgs":{},"positionalArgs":[{"kind":"digest","installation":5000000073,"repo":5000000088,"received":1798691589.819102}]}',1798691589000);
INSERT INTO "workflow_input" VALUES('5000000073/5000000074/digest-c54ce74f845b','{"namedArgs":{},"positionalArgs":[{"kind":"digest","installation":5000000073,"repo":5000000074,"received":1798691590.9555862}]}',1798691590000);
INSERT INTO "workflow_input" VALUES('5000000073/5000000074/18/issue-b61e51970d81','{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000073,"repo":5000000074,"number":18,"delivery":"6d2625c1-8827-4c3b-bbbb-e464f323e6ac","received":1798691591.500723,"urgency":"sync"}]}',1798691591000);
INSERT INTO "workflow_input" VALUES('5000000073/5000000074/7/issue-3b035c22bf9b','{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000073,"repo":5000000074,"number":7,"opened":true,"delivery":"b166a637-6f4a-44cb-b558-89b2e9052fa0","received":1798691591.5800614}]}',1798691591000);
INSERT INTO "workflow_input" VALUES('5000000073/5000000074/18/issue-c00d6517d283','{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000073,"repo":5000000074,"number":18,"delivery":"6d2625c1-8827-4c3b-bbbb-e464f323e6ac","received":1798691591.500723,"urgency":"sync","admitted":true}]}',1798691591000);
INSERT INTO "workflow_input" VALUES('5000000073/5000000074/7/issue-d99eb2303e3d','{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000073,"repo":5000000074,"number":7,"opened":true,"delivery":"b166a637-6f4a-44cb-b558-89b2e9052fa0","received":1798691591.5800614,"failures":1}]}',1798691592000);
INSERT INTO "workflow_input" VALUES('5000000073/5000000074/16/follow_up-b685b152a8bd','{"namedArgs":{},"positionalArgs":[{"kind":"follow_up","installation":5000000073,"repo":5000000074,"number":16,"delivery":"6d2625c1-8827-4c3b-bbbb-e464f323e6ac","received":1798691592.9795153}]}',1798691592000);
INSERT INTO "workflow_input" VALUES('5000000073/5000000074/17/follow_up-32ab7a18c9cf','{"namedArgs":{},"positionalArgs":[{"kind":"follow_up","installation":5000000073,"repo":5000000074,"number":17,"delivery":"6d2625c1-8827-4c3b-bbbb-e464f323e6ac","received":1798691592.9795332}]}',1798691593000);
INSERT INTO "workflow_input" VALUES('5000000073/5000000074/16/follow_up-d597c2af52f8','{"namedArgs":{},"positionalArgs":[{"kind":"follow_up","installation":5000000073,"repo":5000000074,"number":16,"delivery":"6d2625c1-8827-4c3b-bbbb-e464f323e6ac","received":1798691592.9795153,"failures":1}]}',1798691593000);
INSERT INTO "workflow_input" VALUES('5000000073/5000000074/8/issue-c28fcdc00217','{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000073,"repo":5000000074,"number":8,"opened":true,"delivery":"d25a169a-14a4-416e-a4d8-dbaf7c647616","received":1798691593.916662}]}',1798691593000);
INSERT INTO "workflow_input" VALUES('5000000073/5000000074/8/5000000172/command-677555b18825','{"namedArgs":{},"positionalArgs":[{"kind":"command","installation":5000000073,"repo":5000000074,"number":8,"comment":5000000172,"delivery":"45bc49ff-ee40-404a-a057-146778e42684","received":1798691594.106072}]}',1798691594000);
INSERT INTO "workflow_input" VALUES('5000000073/5000000074/19/5000000174/command-b3e446073bc5','{"namedArgs":{},"positionalArgs":[{"kind":"command","installation":5000000073,"repo":5000000074,"number":19,"comment":5000000174,"delivery":"stored","received":1798691594.2369025,"edited":true}]}',1798691594000);
INSERT INTO "workflow_input" VALUES('5000000073/5000000074/20/forget-2e02f92753a7','{"namedArgs":{},"positionalArgs":[{"kind":"forget","installation":5000000073,"repo":5000000074,"number":20,"delivery":"stored","received":1798691594.2371252}]}',1798691594000);
INSERT INTO "workflow_input" VALUES('5000000073/5000000074/21/5000000159/forget-1cd88465d098','{"namedArgs":{},"positionalArgs":[{"kind":"forget","installation":5000000073,"repo":5000000074,"number":21,"comment":5000000159,"delivery":"stored","received":1798691594.2389336}]}',1798691594000);
INSERT INTO "workflow_input" VALUES('5000000073/5000000074/21/issue-121c9a5d206b','{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000073,"repo":5000000074,"number":21,"delivery":"stored","received":1798691594.2389476,"overruled":"dejabug-test[bot]"}]}',1798691594000);
INSERT INTO "workflow_input" VALUES('5000000073/5000000074/22/issue-e893c2a9ba78','{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000073,"repo":5000000074,"number":22,"delivery":"stored","received":1798691594.239367,"urgency":"soon"}]}',1798691594000);
INSERT INTO "workflow_input" VALUES('5000000073/5000000074/sync-1c4ccdb24b9a','{"namedArgs":{},"positionalArgs":[{"kind":"sync","installation":5000000073,"repo":5000000074,"delivery":"stored","received":1798691594.2394774}]}',1798691594000);
INSERT INTO "workflow_input" VALUES('5000000073/installation-e8136ff343ab','{"namedArgs":{},"positionalArgs":[{"kind":"installation","installation":5000000073,"delivery":"stored","received":1798691594.2395663}]}',1798691594000);
INSERT INTO "workflow_input" VALUES('5000000073/catch_up-e508fc1d9781','{"namedArgs":{},"positionalArgs":[{"kind":"catch_up","installation":5000000073,"received":1798691594.239585}]}',1798691594000);
INSERT INTO "workflow_input" VALUES('5000000073/5000000088/sync_related-3b95bfed8454','{"namedArgs":{},"positionalArgs":[{"kind":"sync_related","installation":5000000073,"repo":5000000088,"received":1798691594.2395961}]}',1798691594000);
INSERT INTO "workflow_input" VALUES('5000000073/5000000074/feedback-a49d764e0377','{"namedArgs":{},"positionalArgs":[{"kind":"feedback","installation":5000000073,"repo":5000000074,"received":1798691594.2396035}]}',1798691594000);
INSERT INTO "workflow_input" VALUES('5000000073/5000000074/digest-300c75344805','{"namedArgs":{},"positionalArgs":[{"kind":"digest","installation":5000000073,"repo":5000000074,"received":1798691594.2396078}]}',1798691594000);
INSERT INTO "workflow_input" VALUES('0/redeliver-a9ff36fb4e9a','{"namedArgs":{},"positionalArgs":[{"kind":"redeliver","received":1798691594.241236}]}',1798691594000);
INSERT INTO "workflow_input" VALUES('0/prune-4cc5f3197823','{"namedArgs":{},"positionalArgs":[{"kind":"prune","received":1798691594.2412422}]}',1798691594000);
CREATE TABLE workflow_output (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    output TEXT,
    error TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_output" VALUES('5000000073/5000000074/9/issue-1dca057ac4ec',NULL,'{"name":"JobFailed","message":"Unavailable 502","code":null}',1798691581000);
INSERT INTO "workflow_output" VALUES('0/catch_up-a71f90498730','null',NULL,1798691587000);
INSERT INTO "workflow_output" VALUES('0/digest-6017c84278b6','null',NULL,1798691588000);
INSERT INTO "workflow_output" VALUES('0/prune-7f4d615a7eef','null',NULL,1798691588000);
INSERT INTO "workflow_output" VALUES('0/redeliver-5e86504e6585','null',NULL,1798691588000);
INSERT INTO "workflow_output" VALUES('0/5000000088/digest-8ae3d3e59615','null',NULL,1798691588000);
INSERT INTO "workflow_output" VALUES('5000000073/catch_up-0a3324f699e8','null',NULL,1798691589000);
INSERT INTO "workflow_output" VALUES('5000000073/5000000074/digest-46ed18ffbfb7','null',NULL,1798691589000);
INSERT INTO "workflow_output" VALUES('5000000073/5000000088/sync_related-b3369ecdf960','null',NULL,1798691589000);
INSERT INTO "workflow_output" VALUES('5000000073/5000000074/feedback-bd2ccffacfc3','null',NULL,1798691590000);
INSERT INTO "workflow_output" VALUES('5000000073/5000000088/digest-be4d90e6e667','null',NULL,1798691590000);
INSERT INTO "workflow_output" VALUES('5000000073/5000000074/sync-cb7f8aff5642','null',NULL,1798691591000);
INSERT INTO "workflow_output" VALUES('5000000073/5000000074/digest-c54ce74f845b','null',NULL,1798691591000);
INSERT INTO "workflow_output" VALUES('5000000073/5000000074/18/issue-b61e51970d81','null',NULL,1798691592000);
INSERT INTO "workflow_output" VALUES('5000000073/5000000074/7/issue-3b035c22bf9b','null',NULL,1798691592000);
INSERT INTO "workflow_output" VALUES('5000000073/5000000074/18/issue-c00d6517d283','null',NULL,1798691593000);
INSERT INTO "workflow_output" VALUES('5000000073/5000000074/17/follow_up-32ab7a18c9cf','null',NULL,1798691593000);
INSERT INTO "workflow_output" VALUES('5000000073/5000000074/16/follow_up-b685b152a8bd','null',NULL,1798691593000);
CREATE TABLE workflow_schedules (
    schedule_id TEXT PRIMARY KEY,
    schedule_name TEXT NOT NULL UNIQUE,
    workflow_name TEXT NOT NULL,
    workflow_class_name TEXT,
    schedule TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'ACTIVE',
    context TEXT NOT NULL
, "last_fired_at" TEXT DEFAULT NULL, "automatic_backfill" BOOLEAN NOT NULL DEFAULT FALSE, "cron_timezone" TEXT DEFAULT NULL, "queue_name" TEXT DEFAULT NULL, "application_name" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL, "queue_partition_key" TEXT DEFAULT NULL);
INSERT INTO "workflow_schedules" VALUES('5744c901-8a2f-4dc0-8552-7877a7ea56c4','catch_up','tick',NULL,'0 0 29 2 *','ACTIVE','"catch_up"',NULL,0,NULL,NULL,'dejabug',NULL,NULL,NULL);
INSERT INTO "workflow_schedules" VALUES('a5a64dc4-d8af-481f-806f-19d209818ec9','prune','tick',NULL,'0 0 29 2 *','ACTIVE','"prune"',NULL,0,NULL,NULL,'dejabug',NULL,NULL,NULL);
INSERT INTO "workflow_schedules" VALUES('a219f718-06d7-439f-83eb-b98e076ebcce','redeliver','tick',NULL,'0 0 29 2 *','ACTIVE','"redeliver"',NULL,0,NULL,NULL,'dejabug',NULL,NULL,NULL);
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
INSERT INTO "workflow_status" VALUES('5000000073/5000000074/9/issue-1dca057ac4ec','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798691580000,1798691581000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798691580000,NULL,0,'5000000074#9',NULL,NULL,NULL,'portable_json',NULL,0,0,1798691581000,'null',NULL,NULL,0,'dejabug','379b737f-dab9-4912-bfaa-2ca4b3e263ce',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0/redeliver-5e86504e6585','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798691586000,1798691588000,'1',NULL,NULL,NULL,1,'upkeep',NULL,NULL,NULL,1798691586000,NULL,0,'redeliver',NULL,NULL,NULL,'portable_json',NULL,0,0,1798691588000,'null',NULL,NULL,0,'dejabug','33f7392a-d1c8-413d-bc95-46a24486c7d7',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0/catch_up-a71f90498730','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798691586000,1798691587000,'1',NULL,NULL,NULL,1,'upkeep',NULL,NULL,NULL,1798691586000,NULL,0,'catch_up',NULL,NULL,NULL,'portable_json',NULL,0,0,1798691587000,'null',NULL,NULL,0,'dejabug','708eddd4-4d96-46a6-bd1c-63cd44026ba8',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0/prune-7f4d615a7eef','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798691586000,1798691588000,'1',NULL,NULL,NULL,1,'upkeep',NULL,NULL,NULL,1798691586000,NULL,0,'prune',NULL,NULL,NULL,'portable_json',NULL,0,0,1798691588000,'null',NULL,NULL,0,'dejabug','c1311a87-014c-4a3e-9a2a-32316d5eab6e',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0/digest-6017c84278b6','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798691586000,1798691588000,'1',NULL,NULL,NULL,1,'upkeep',NULL,NULL,NULL,1798691586000,NULL,0,'digest',NULL,NULL,NULL,'portable_json',NULL,0,0,1798691588000,'null',NULL,NULL,0,'dejabug','f767914e-bd63-4a9e-811e-f49227da314d',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/5000000074/digest-46ed18ffbfb7','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798691587000,1798691589000,'1',NULL,NULL,NULL,1,'history',NULL,NULL,NULL,1798691588000,NULL,0,'5000000074#0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798691589000,'null',NULL,NULL,0,'dejabug','a9560320-16f4-4a41-a321-6039da73f7d3',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0/5000000088/digest-8ae3d3e59615','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798691587000,1798691588000,'1',NULL,NULL,NULL,1,'history',NULL,NULL,NULL,1798691588000,NULL,0,'5000000088#0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798691588000,'null',NULL,NULL,0,'dejabug','e4fbfab8-0a71-4f8c-88cf-796346449237',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/catch_up-0a3324f699e8','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798691587000,1798691589000,'1',NULL,NULL,NULL,1,'upkeep',NULL,NULL,NULL,1798691588000,NULL,0,'installation 5000000073',NULL,NULL,NULL,'portable_json',NULL,0,0,1798691589000,'null',NULL,NULL,0,'dejabug','44d5e55e-4d0e-4da2-b245-f1a6ba22ab63',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/5000000074/sync-cb7f8aff5642','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798691588000,1798691591000,'1',NULL,NULL,NULL,1,'history',NULL,NULL,NULL,1798691590000,NULL,0,'5000000074#0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798691591000,'null',NULL,NULL,0,'dejabug','2bc2aa2e-7671-4b5b-b267-40973f70c7f8',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/5000000088/sync_related-b3369ecdf960','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798691588000,1798691589000,'1',NULL,NULL,NULL,1,'history',NULL,NULL,NULL,1798691589000,NULL,0,'5000000088#0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798691589000,'null',NULL,NULL,0,'dejabug','eb881587-aec2-4186-8a43-5ce6353639cf',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/5000000074/feedback-bd2ccffacfc3','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798691588000,1798691590000,'1',NULL,NULL,NULL,1,'history',NULL,NULL,NULL,1798691589000,NULL,0,'5000000074#0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798691590000,'null',NULL,NULL,0,'dejabug','e942aa34-a7f0-40fc-a9c4-04d99edc1d34',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/5000000088/digest-be4d90e6e667','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798691589000,1798691590000,'1',NULL,NULL,NULL,1,'history',NULL,NULL,NULL,1798691590000,NULL,0,'5000000088#0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798691590000,'null',NULL,NULL,0,'dejabug','4aa73922-4561-4818-8603-b53cc915fc72',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/5000000074/digest-c54ce74f845b','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798691590000,1798691591000,'1',NULL,NULL,NULL,1,'history',NULL,NULL,NULL,1798691591000,NULL,0,'5000000074#0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798691591000,'null',NULL,NULL,0,'dejabug','fc57fcdb-1044-428e-8414-3c56dff3c540',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/5000000074/18/issue-b61e51970d81','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798691591000,1798691592000,'1',NULL,NULL,NULL,1,'updates',NULL,NULL,NULL,1798691591000,NULL,0,'5000000074',NULL,NULL,NULL,'portable_json',NULL,0,0,1798691592000,'null',NULL,NULL,0,'dejabug','753e97f2-743a-46ee-9d64-b14923a2e9ae',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/5000000074/7/issue-3b035c22bf9b','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798691591000,1798691592000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798691591000,NULL,0,'5000000074#7',NULL,NULL,NULL,'portable_json',NULL,0,0,1798691592000,'null',NULL,NULL,0,'dejabug','661f6585-91da-4a86-ba49-393c39e3fcbe',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/5000000074/18/issue-c00d6517d283','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798691591000,1798691593000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798691592000,NULL,0,'5000000074#18',NULL,NULL,NULL,'portable_json',NULL,0,0,1798691593000,'null',NULL,NULL,0,'dejabug','6c90535e-fb6f-4b16-a20e-dbb717927303',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/5000000074/7/issue-d99eb2303e3d','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798691592000,1798691592000,'1',NULL,NULL,NULL,0,'issues',NULL,NULL,NULL,NULL,NULL,0,'5000000074#7',NULL,NULL,NULL,'portable_json',1798691634270,0,0,NULL,'null',NULL,NULL,0,'dejabug','46c8f5c8-2187-40e9-850e-e63dfeeb5273',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/5000000074/16/follow_up-b685b152a8bd','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798691592000,1798691593000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798691593000,NULL,0,'5000000074#16',NULL,NULL,NULL,'portable_json',NULL,0,0,1798691593000,'null',NULL,NULL,0,'dejabug','68e679d6-d622-49c7-88ce-ebcfde1084a9',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/5000000074/17/follow_up-32ab7a18c9cf','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798691593000,1798691593000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798691593000,NULL,0,'5000000074#17',NULL,NULL,NULL,'portable_json',NULL,0,0,1798691593000,'null',NULL,NULL,0,'dejabug','83a7b186-d682-40d5-a83a-ca7032d9e195',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/5000000074/16/follow_up-d597c2af52f8','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798691593000,1798691593000,'1',NULL,NULL,NULL,0,'issues',NULL,NULL,NULL,NULL,NULL,0,'5000000074#16',NULL,NULL,NULL,'portable_json',1798691639225,0,0,NULL,'null',NULL,NULL,0,'dejabug','b08bf738-7f5e-481f-8b23-ed045ddc9fb2',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/5000000074/8/issue-c28fcdc00217','PENDING','job',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798691593000,1798691594000,'1',NULL,NULL,NULL,1,'issues',NULL,NULL,NULL,1798691594000,NULL,0,'5000000074#8',NULL,'c9941a66-b244-4865-b388-ec37d88e9a91',NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'dejabug','b0c954a7-9f36-49ea-8d38-7c10d87d35f7',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/5000000074/8/5000000172/command-677555b18825','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798691594000,1798691594000,'1',NULL,NULL,NULL,0,'issues',NULL,NULL,NULL,NULL,NULL,0,'5000000074#8',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'dejabug','84635364-b597-4dd6-826c-290454e45db6',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/5000000074/19/5000000174/command-b3e446073bc5','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798691594000,1798691594000,'1',NULL,NULL,NULL,0,'issues',NULL,NULL,NULL,NULL,NULL,0,'5000000074#19',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'dejabug','141b95cf-0c08-4b23-ba26-91e992599c83',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/5000000074/20/forget-2e02f92753a7','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798691594000,1798691594000,'1',NULL,NULL,NULL,0,'issues',NULL,NULL,NULL,NULL,NULL,0,'5000000074#20',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'dejabug','e0635b76-ac0a-49e0-968b-c15b17008cd3',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/5000000074/21/5000000159/forget-1cd88465d098','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798691594000,1798691594000,'1',NULL,NULL,NULL,0,'issues',NULL,NULL,NULL,NULL,NULL,0,'5000000074#21',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'dejabug','0cac5585-e3c6-4cf9-9480-9d980e4441e0',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/5000000074/21/issue-121c9a5d206b','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798691594000,1798691594000,'1',NULL,NULL,NULL,0,'issues',NULL,NULL,NULL,NULL,NULL,0,'5000000074#21',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'dejabug','c7f424a0-358d-49d3-8207-f00ac020ab77',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/5000000074/22/issue-e893c2a9ba78','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798691594000,1798691594000,'1',NULL,NULL,NULL,0,'updates',NULL,NULL,NULL,NULL,NULL,0,'5000000074',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'dejabug','2cbc81fa-6446-418b-af33-1face950e794',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/5000000074/sync-1c4ccdb24b9a','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798691594000,1798691594000,'1',NULL,NULL,NULL,0,'history',NULL,NULL,NULL,NULL,NULL,0,'5000000074#0',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'dejabug','7e2c35cf-0b4c-4249-be77-fdafbdb90294',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/installation-e8136ff343ab','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798691594000,1798691594000,'1',NULL,NULL,NULL,0,'upkeep',NULL,NULL,NULL,NULL,NULL,0,'installation 5000000073',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'dejabug','c9a350e0-5f70-4255-8b0e-1e7b6e28f85e',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/catch_up-e508fc1d9781','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798691594000,1798691594000,'1',NULL,NULL,NULL,0,'upkeep',NULL,NULL,NULL,NULL,NULL,0,'installation 5000000073',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'dejabug','4b0315d9-fbce-4951-adf0-2989ee078991',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/5000000088/sync_related-3b95bfed8454','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798691594000,1798691594000,'1',NULL,NULL,NULL,0,'history',NULL,NULL,NULL,NULL,NULL,0,'5000000088#0',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'dejabug','34444e7c-360c-45cd-bdfb-206835eac82c',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/5000000074/feedback-a49d764e0377','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798691594000,1798691594000,'1',NULL,NULL,NULL,0,'history',NULL,NULL,NULL,NULL,NULL,0,'5000000074#0',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'dejabug','e5d85a46-e707-4f49-8371-fbc7ac59d501',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5000000073/5000000074/digest-300c75344805','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798691594000,1798691594000,'1',NULL,NULL,NULL,0,'history',NULL,NULL,NULL,NULL,NULL,0,'5000000074#0',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'dejabug','7fcd6943-497f-487d-9ab0-633e0e6d33e6',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0/redeliver-a9ff36fb4e9a','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798691594000,1798691594000,'1',NULL,NULL,NULL,0,'upkeep',NULL,NULL,NULL,NULL,NULL,0,'redeliver',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'dejabug','58f3fd8e-1cf0-4722-9f35-78a377fa9ba6',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0/prune-4cc5f3197823','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798691594000,1798691594000,'1',NULL,NULL,NULL,0,'upkeep',NULL,NULL,NULL,NULL,NULL,0,'prune',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'dejabug','dcccb07e-de52-41a0-a2f9-f2ef77ec106a',NULL,NULL,NULL,NULL,NULL);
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
