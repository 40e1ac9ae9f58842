SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE SCHEMA dbos;


CREATE FUNCTION dbos.enqueue_workflow(workflow_name text, queue_name text, positional_args json[] DEFAULT ARRAY[]::json[], named_args json DEFAULT '{}'::json, class_name text DEFAULT NULL::text, config_name text DEFAULT NULL::text, workflow_id text DEFAULT NULL::text, app_version text DEFAULT NULL::text, timeout_ms bigint DEFAULT NULL::bigint, deadline_epoch_ms bigint DEFAULT NULL::bigint, deduplication_id text DEFAULT NULL::text, priority integer DEFAULT NULL::integer, queue_partition_key text DEFAULT NULL::text, authenticated_user text DEFAULT NULL::text, authenticated_roles text DEFAULT NULL::text, delay_until_epoch_ms bigint DEFAULT NULL::bigint, application_name text DEFAULT NULL::text, object_name text DEFAULT NULL::text, object_id text DEFAULT NULL::text) RETURNS text
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    v_workflow_id TEXT;
    v_serialized_inputs TEXT;
    v_owner_xid TEXT;
    v_recovery_attempts INT4 := 0;
    v_priority INT4;
    v_status TEXT;
BEGIN

    -- Validate required parameters
    IF workflow_name IS NULL OR workflow_name = '' THEN
        RAISE EXCEPTION 'Workflow name cannot be null or empty';
    END IF;
    IF queue_name IS NULL OR queue_name = '' THEN
        RAISE EXCEPTION 'Queue name cannot be null or empty';
    END IF;
    IF named_args IS NOT NULL AND jsonb_typeof(named_args::jsonb) != 'object' THEN
        RAISE EXCEPTION 'Named args must be a JSON object';
    END IF;
    IF workflow_id IS NOT NULL AND workflow_id = '' THEN
        RAISE EXCEPTION 'Workflow ID cannot be an empty string if provided.';
    END IF;
    IF delay_until_epoch_ms IS NOT NULL AND delay_until_epoch_ms < 0 THEN
        RAISE EXCEPTION 'delay_until_epoch_ms must be >= 0';
    END IF;
    IF (object_name IS NULL) != (object_id IS NULL) THEN
        RAISE EXCEPTION 'object_name and object_id must be given together';
    END IF;
    IF object_name = '' OR object_id = '' THEN
        RAISE EXCEPTION 'object_name and object_id cannot be empty strings';
    END IF;
    IF object_name IS NOT NULL AND (class_name IS NOT NULL OR config_name IS NOT NULL) THEN
        RAISE EXCEPTION 'object_name and object_id cannot be combined with class_name or config_name';
    END IF;

    v_workflow_id := COALESCE(workflow_id, gen_random_uuid()::TEXT);
    v_owner_xid := gen_random_uuid()::TEXT;
    v_priority := COALESCE(priority, 0);
    v_serialized_inputs := json_build_object(
        'positionalArgs', positional_args,
        'namedArgs', named_args
    )::TEXT;
    v_status := CASE WHEN delay_until_epoch_ms IS NULL THEN 'ENQUEUED' ELSE 'DELAYED' END;

    INSERT INTO "dbos".workflow_status (
        workflow_uuid, status,
        name, class_name, config_name,
        queue_name, deduplication_id, priority, queue_partition_key,
        application_version,
        recovery_attempts,
        workflow_timeout_ms, workflow_deadline_epoch_ms,
        parent_workflow_id, owner_xid, serialization,
        authenticated_user, authenticated_roles,
        delay_until_epoch_ms, application_name,
        object_name, object_id
    ) VALUES (
        v_workflow_id, v_status,
        workflow_name, class_name, config_name,
        queue_name, deduplication_id, v_priority, queue_partition_key,
        app_version,
        v_recovery_attempts,
        timeout_ms, deadline_epoch_ms,
        NULL, v_owner_xid, 'portable_json',
        authenticated_user, authenticated_roles,
        delay_until_epoch_ms, application_name,
        object_name, object_id
    )
    ON CONFLICT (workflow_uuid)
    DO UPDATE SET
        updated_at = EXCLUDED.updated_at;

    INSERT INTO "dbos".workflow_input (
        workflow_uuid, inputs
    ) VALUES (
        v_workflow_id, v_serialized_inputs
    )
    ON CONFLICT (workflow_uuid) DO NOTHING;

    RETURN v_workflow_id;

EXCEPTION
    WHEN unique_violation THEN
        RAISE EXCEPTION 'DBOS queue duplicated'
            USING DETAIL = format('Workflow %s with queue %s and deduplication ID %s already exists', v_workflow_id, queue_name, deduplication_id),
                ERRCODE = 'unique_violation';
END;
$$;


CREATE FUNCTION dbos.send_message(destination_id text, message json, topic text DEFAULT NULL::text, message_id text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    v_topic TEXT := COALESCE(topic, '__null__topic__');
    v_message_id TEXT := COALESCE(message_id, gen_random_uuid()::TEXT);
BEGIN
    INSERT INTO "dbos".notifications (
        destination_uuid, topic, message, message_uuid, serialization
    ) VALUES (
        destination_id, v_topic, message, v_message_id, 'portable_json'
    )
    ON CONFLICT (message_uuid) DO NOTHING;
    UPDATE "dbos".workflow_status
    -- Status is tested in SET, not WHERE, so the planner cannot scan idx_workflow_status_suspended.
    SET delay_until_epoch_ms = CASE WHEN status = 'SUSPENDED' THEN 0 ELSE delay_until_epoch_ms END
    WHERE workflow_uuid = destination_id
        AND suspend_key = v_topic;
EXCEPTION
    WHEN foreign_key_violation THEN
        RAISE EXCEPTION 'DBOS non-existent workflow'
            USING DETAIL = format('Destination workflow %s does not exist', destination_id),
                ERRCODE = 'foreign_key_violation';
END;
$$;


SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE dbos.application_versions (
    version_id text NOT NULL,
    version_name text NOT NULL,
    version_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    application_name text
);


CREATE TABLE dbos.dbos_migrations (
    version bigint NOT NULL
);


CREATE TABLE dbos.durable_object_state (
    application_name text NOT NULL,
    object_name text NOT NULL,
    object_id text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL
);


CREATE TABLE dbos.event_dispatch_kv (
    service_name text NOT NULL,
    workflow_fn_name text NOT NULL,
    key text NOT NULL,
    value text,
    update_seq numeric(38,0),
    update_time numeric(38,15)
);


CREATE TABLE dbos.external_objects (
    object_key text NOT NULL,
    store_id text NOT NULL,
    workflow_uuid text NOT NULL,
    created_at bigint NOT NULL
);


CREATE TABLE dbos.notifications (
    message_uuid text DEFAULT gen_random_uuid() NOT NULL,
    destination_uuid text NOT NULL,
    topic text,
    message text NOT NULL,
    created_at_epoch_ms bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    serialization text,
    consumed boolean DEFAULT false NOT NULL,
    consumed_by_function_id integer
);


CREATE TABLE dbos.operation_outputs (
    workflow_uuid text NOT NULL,
    function_id integer NOT NULL,
    function_name text DEFAULT ''::text NOT NULL,
    output text,
    error text,
    child_workflow_id text,
    started_at_epoch_ms bigint,
    completed_at_epoch_ms bigint,
    serialization text,
    application_name text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL
);


CREATE TABLE dbos.queues (
    queue_id text DEFAULT (gen_random_uuid())::text NOT NULL,
    name text NOT NULL,
    concurrency integer,
    worker_concurrency integer,
    rate_limit_max integer,
    rate_limit_period_sec double precision,
    priority_enabled boolean DEFAULT false NOT NULL,
    partition_queue boolean DEFAULT false NOT NULL,
    polling_interval_sec double precision DEFAULT 1.0 NOT NULL,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    application_name text,
    partition_concurrency integer,
    partition_worker_concurrency integer,
    partition_rate_limit_max integer,
    partition_rate_limit_period_sec double precision
);


CREATE TABLE dbos.streams (
    workflow_uuid text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    "offset" integer NOT NULL,
    function_id integer DEFAULT 0 NOT NULL,
    serialization text
);


CREATE TABLE dbos.workflow_events (
    workflow_uuid text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text
);


CREATE TABLE dbos.workflow_events_history (
    workflow_uuid text NOT NULL,
    function_id integer NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text
);


CREATE TABLE dbos.workflow_input (
    workflow_uuid text NOT NULL,
    inputs text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL
);


CREATE TABLE dbos.workflow_output (
    workflow_uuid text NOT NULL,
    output text,
    error text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL
);


CREATE TABLE dbos.workflow_schedules (
    schedule_id text NOT NULL,
    schedule_name text NOT NULL,
    workflow_name text NOT NULL,
    workflow_class_name text,
    schedule text NOT NULL,
    status text DEFAULT 'ACTIVE'::text NOT NULL,
    context text NOT NULL,
    last_fired_at text,
    automatic_backfill boolean DEFAULT false NOT NULL,
    cron_timezone text,
    queue_name text,
    application_name text,
    object_name text,
    object_id text,
    queue_partition_key text
);


CREATE TABLE dbos.workflow_status (
    workflow_uuid text NOT NULL,
    status text,
    name text,
    authenticated_user text,
    assumed_role text,
    authenticated_roles text,
    request text,
    output text,
    error text,
    executor_id text,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL,
    application_version text,
    application_id text,
    class_name character varying(255) DEFAULT NULL::character varying,
    config_name character varying(255) DEFAULT NULL::character varying,
    recovery_attempts bigint DEFAULT 0,
    queue_name text,
    workflow_timeout_ms bigint,
    workflow_deadline_epoch_ms bigint,
    inputs text,
    started_at_epoch_ms bigint,
    deduplication_id text,
    priority integer DEFAULT 0 NOT NULL,
    queue_partition_key text,
    forked_from text,
    owner_xid text,
    parent_workflow_id text,
    serialization text,
    delay_until_epoch_ms bigint,
    was_forked_from boolean DEFAULT false NOT NULL,
    rate_limited boolean DEFAULT false NOT NULL,
    completed_at bigint,
    attributes jsonb,
    schedule_name text,
    debounce_deadline_epoch_ms bigint,
    is_debounced boolean DEFAULT false NOT NULL,
    application_name text,
    creator_xid text,
    suspend_key text,
    archive_pending boolean,
    result_waiter_ids text[],
    object_name text,
    object_id text
);


CREATE TABLE public.bookmarks (
    name text NOT NULL,
    at timestamp without time zone NOT NULL
);


CREATE TABLE public.command_times (
    login text NOT NULL,
    at timestamp without time zone NOT NULL
);


CREATE TABLE public.commands (
    repo_id bigint NOT NULL,
    number bigint NOT NULL,
    comment_id bigint NOT NULL,
    done boolean NOT NULL
);


CREATE TABLE public.comments (
    repo_id bigint NOT NULL,
    id bigint NOT NULL,
    number bigint NOT NULL,
    thumbs_up integer NOT NULL,
    author text NOT NULL,
    association text NOT NULL,
    is_bot boolean NOT NULL,
    created_at timestamp without time zone NOT NULL,
    seen_at timestamp without time zone NOT NULL,
    body text NOT NULL
);


CREATE TABLE public.dejabug_version (
    version_num character varying(32) NOT NULL
);


CREATE TABLE public.deleted_comments (
    repo_id bigint NOT NULL,
    id bigint NOT NULL
);


CREATE TABLE public.deleted_items (
    repo_id bigint NOT NULL,
    number bigint NOT NULL,
    revision bigint NOT NULL,
    until timestamp without time zone NOT NULL
);


CREATE TABLE public.digests (
    repo_id bigint NOT NULL,
    number bigint NOT NULL,
    version text NOT NULL,
    data bytea NOT NULL
);


CREATE TABLE public.feedback (
    repo_id bigint NOT NULL,
    number bigint NOT NULL,
    signatures json NOT NULL,
    thumbs_up integer DEFAULT 0 NOT NULL,
    thumbs_down integer DEFAULT 0 NOT NULL,
    dismissed boolean DEFAULT false NOT NULL,
    commented_at timestamp without time zone NOT NULL,
    counted_at timestamp without time zone NOT NULL
);


CREATE TABLE public.installations (
    id bigint NOT NULL,
    account text NOT NULL,
    suspended boolean NOT NULL,
    seen_at timestamp without time zone NOT NULL
);


CREATE TABLE public.item_labels (
    repo_id bigint NOT NULL,
    number bigint NOT NULL,
    name text NOT NULL,
    since timestamp without time zone NOT NULL
);


CREATE TABLE public.items (
    repo_id bigint NOT NULL,
    number bigint NOT NULL,
    revision bigint NOT NULL,
    is_pull boolean NOT NULL,
    updated_at timestamp without time zone,
    closed_at timestamp without time zone,
    merged_at timestamp without time zone,
    state_reason text,
    locked boolean NOT NULL,
    thread_seen_at timestamp without time zone,
    title text NOT NULL,
    author text NOT NULL,
    association text NOT NULL,
    is_bot boolean NOT NULL,
    created_at timestamp without time zone NOT NULL,
    seen_at timestamp without time zone NOT NULL,
    body text NOT NULL
);


CREATE TABLE public.labels (
    repo_id bigint NOT NULL,
    id bigint NOT NULL,
    name text NOT NULL,
    archived boolean NOT NULL
);


CREATE TABLE public.ledger (
    repo_id bigint NOT NULL,
    number bigint NOT NULL,
    watched boolean NOT NULL,
    digest text NOT NULL,
    explain boolean NOT NULL,
    dismissed boolean NOT NULL,
    last_command bigint NOT NULL,
    comment_id bigint,
    written json NOT NULL,
    unsure_until timestamp without time zone,
    posts integer DEFAULT 0 NOT NULL,
    followed_up boolean NOT NULL,
    added_labels json NOT NULL,
    removed_labels json NOT NULL
);


CREATE TABLE public.paces (
    installation_id bigint NOT NULL,
    next_write double precision DEFAULT '0'::double precision NOT NULL,
    paused_until double precision DEFAULT '0'::double precision NOT NULL
);


CREATE TABLE public.pointers (
    repo_id bigint NOT NULL,
    number bigint NOT NULL,
    target_repo_id bigint NOT NULL,
    target_number bigint NOT NULL
);


CREATE TABLE public.related_uses (
    repo_id bigint NOT NULL,
    installation_id bigint NOT NULL,
    used_at timestamp without time zone NOT NULL
);


CREATE TABLE public.releases (
    repo_id bigint NOT NULL,
    tag text NOT NULL,
    published_at timestamp without time zone NOT NULL,
    prerelease boolean NOT NULL
);


CREATE TABLE public.removals (
    kind text NOT NULL,
    id bigint NOT NULL,
    until timestamp without time zone NOT NULL
);


CREATE TABLE public.replicas (
    id text NOT NULL,
    seen_at timestamp without time zone NOT NULL
);


CREATE TABLE public.repositories (
    id bigint NOT NULL,
    installation_id bigint,
    name text NOT NULL,
    web_url text NOT NULL,
    private boolean NOT NULL,
    archived boolean NOT NULL,
    added_at timestamp without time zone NOT NULL,
    seen_at timestamp without time zone NOT NULL,
    epoch text NOT NULL,
    revision bigint NOT NULL,
    progress json,
    imported_at timestamp without time zone,
    synced_at timestamp without time zone,
    labels_seen_at timestamp without time zone,
    releases_seen_at timestamp without time zone
);


CREATE TABLE public.shipments (
    repo_id bigint NOT NULL,
    number bigint NOT NULL,
    tag text NOT NULL,
    holds boolean NOT NULL,
    is_first boolean NOT NULL
);


INSERT INTO dbos.application_versions VALUES ('f3e9c45a-c485-4ef1-89d2-dc3e76329744', '1', 1798212731181, 1798212731181, 'dejabug');


INSERT INTO dbos.dbos_migrations VALUES (142);


INSERT INTO dbos.queues VALUES ('5ed2c46e-681b-436a-b27d-73bfa8c44eb6', 'issues', NULL, 8, NULL, NULL, true, true, 0.5, 1798212731446, 1798212773243, 'dejabug', 1, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('a3affaf5-5a52-4bd7-9256-68893af0a828', 'history', NULL, 2, NULL, NULL, true, true, 0.5, 1798212731540, 1798212773359, 'dejabug', 1, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('a415aada-f4d1-417c-9970-561e9acd57b9', 'upkeep', NULL, 2, NULL, NULL, true, true, 0.5, 1798212731598, 1798212773428, 'dejabug', 1, NULL, NULL, NULL);


INSERT INTO dbos.workflow_input VALUES ('0/redeliver-6846be659c75', '{"namedArgs":{},"positionalArgs":[{"kind":"redeliver","received":1798212731.7459316}]}', 1798212731803);
INSERT INTO dbos.workflow_input VALUES ('0/catch_up-17a1ec4dc641', '{"namedArgs":{},"positionalArgs":[{"kind":"catch_up","received":1798212731.745939}]}', 1798212731816);
INSERT INTO dbos.workflow_input VALUES ('0/prune-82df38fd4f5f', '{"namedArgs":{},"positionalArgs":[{"kind":"prune","received":1798212731.745942}]}', 1798212731830);
INSERT INTO dbos.workflow_input VALUES ('5000000042/installation-ce17537b79e2', '{"namedArgs":{},"positionalArgs":[{"kind":"installation","installation":5000000042,"delivery":"a083b2ec-5581-4344-83ce-570159249722","received":1798212731.8805015}]}', 1798212731907);
INSERT INTO dbos.workflow_input VALUES ('5000000042/catch_up-283f2b17f7f5', '{"namedArgs":{},"positionalArgs":[{"kind":"catch_up","installation":5000000042,"received":1798212733.3658888}]}', 1798212733396);
INSERT INTO dbos.workflow_input VALUES ('5000000042/5000000043/sync-557809106f76', '{"namedArgs":{},"positionalArgs":[{"kind":"sync","installation":5000000042,"repo":5000000043,"delivery":"a083b2ec-5581-4344-83ce-570159249722","received":1798212734.2919195}]}', 1798212734332);
INSERT INTO dbos.workflow_input VALUES ('5000000042/5000000043/sync-25c570edb2cd', '{"namedArgs":{},"positionalArgs":[{"kind":"sync","installation":5000000042,"repo":5000000043,"received":1798212734.8824348}]}', 1798212734919);
INSERT INTO dbos.workflow_input VALUES ('5000000042/5000000043/digest-786ff60aded4', '{"namedArgs":{},"positionalArgs":[{"kind":"digest","installation":5000000042,"repo":5000000043,"delivery":"a083b2ec-5581-4344-83ce-570159249722","received":1798212735.5996802}]}', 1798212735658);
INSERT INTO dbos.workflow_input VALUES ('5000000042/5000000043/digest-d9ef890f1fbe', '{"namedArgs":{},"positionalArgs":[{"kind":"digest","installation":5000000042,"repo":5000000043,"received":1798212736.536933}]}', 1798212736565);
INSERT INTO dbos.workflow_input VALUES ('5000000042/5000000043/4/issue-4fa756d73d16', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000042,"repo":5000000043,"number":4,"opened":true,"delivery":"e42c354e-839e-4df1-93e4-4cf1a2888f03","received":1798212737.9185877}]}', 1798212737945);
INSERT INTO dbos.workflow_input VALUES ('5000000042/5000000043/5/issue-09fcb7970567', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000042,"repo":5000000043,"number":5,"opened":true,"delivery":"24bbc9c9-3d54-497b-8ba8-241ddc7a7661","received":1798212739.4169607}]}', 1798212739422);
INSERT INTO dbos.workflow_input VALUES ('5000000042/5000000043/6/issue-31469567873e', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000042,"repo":5000000043,"number":6,"opened":true,"delivery":"e529b9a9-01ce-4113-b14d-c49e804a2cfa","received":1798212740.3156657}]}', 1798212740321);
INSERT INTO dbos.workflow_input VALUES ('5000000042/5000000043/5/5000000070/command-77b524638045', '{"namedArgs":{},"positionalArgs":[{"kind":"command","installation":5000000042,"repo":5000000043,"number":5,"comment":5000000070,"delivery":"0bd81076-4422-4780-9c47-7b8731f3e311","received":1798212741.372552}]}', 1798212741405);
INSERT INTO dbos.workflow_input VALUES ('5000000042/5000000043/6/issue-dde514bca4b3', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000042,"repo":5000000043,"number":6,"delivery":"e17b7116-6c52-4e8c-a731-a15d08fe1610","received":1798212741.9593866}]}', 1798212741978);
INSERT INTO dbos.workflow_input VALUES ('0/redeliver-d14cddf6bc04', '{"namedArgs":{},"positionalArgs":[{"kind":"redeliver","received":1798212755.235508}]}', 1798212755393);
INSERT INTO dbos.workflow_input VALUES ('0/catch_up-c1ccce7fb85a', '{"namedArgs":{},"positionalArgs":[{"kind":"catch_up","received":1798212755.2355163}]}', 1798212755403);
INSERT INTO dbos.workflow_input VALUES ('0/prune-865ac2153f8f', '{"namedArgs":{},"positionalArgs":[{"kind":"prune","received":1798212755.23552}]}', 1798212755420);
INSERT INTO dbos.workflow_input VALUES ('5000000042/5000000043/9/issue-d7a63c2285ae', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000042,"repo":5000000043,"number":9,"opened":true,"delivery":"22d92d6a-0de7-4b54-825e-605147eb6389","received":1798212755.508717}]}', 1798212755544);
INSERT INTO dbos.workflow_input VALUES ('5000000042/catch_up-59705ff6e42d', '{"namedArgs":{},"positionalArgs":[{"kind":"catch_up","installation":5000000042,"received":1798212756.1719818}]}', 1798212756223);
INSERT INTO dbos.workflow_input VALUES ('5000000042/5000000043/sync-2e34e58fa6c6', '{"namedArgs":{},"positionalArgs":[{"kind":"sync","installation":5000000042,"repo":5000000043,"received":1798212756.9921792}]}', 1798212757009);
INSERT INTO dbos.workflow_input VALUES ('5000000042/5000000043/feedback-dec059407729', '{"namedArgs":{},"positionalArgs":[{"kind":"feedback","installation":5000000042,"repo":5000000043,"received":1798212757.0890045}]}', 1798212757131);
INSERT INTO dbos.workflow_input VALUES ('5000000042/5000000043/digest-630ae3896d5c', '{"namedArgs":{},"positionalArgs":[{"kind":"digest","installation":5000000042,"repo":5000000043,"received":1798212758.0056522}]}', 1798212758029);
INSERT INTO dbos.workflow_input VALUES ('0/redeliver-2a17d84e4a30', '{"namedArgs":{},"positionalArgs":[{"kind":"redeliver","received":1798212773.5559742}]}', 1798212773671);
INSERT INTO dbos.workflow_input VALUES ('0/catch_up-28e1a8c99185', '{"namedArgs":{},"positionalArgs":[{"kind":"catch_up","received":1798212773.5559852}]}', 1798212773682);
INSERT INTO dbos.workflow_input VALUES ('0/prune-69295d85c4fd', '{"namedArgs":{},"positionalArgs":[{"kind":"prune","received":1798212773.5559888}]}', 1798212773691);
INSERT INTO dbos.workflow_input VALUES ('5000000042/catch_up-008400453da5', '{"namedArgs":{},"positionalArgs":[{"kind":"catch_up","installation":5000000042,"received":1798212774.9922366}]}', 1798212775015);
INSERT INTO dbos.workflow_input VALUES ('5000000042/5000000043/sync-42a035d5bab4', '{"namedArgs":{},"positionalArgs":[{"kind":"sync","installation":5000000042,"repo":5000000043,"received":1798212775.4161916}]}', 1798212775447);
INSERT INTO dbos.workflow_input VALUES ('5000000042/5000000043/feedback-d5dd00ac5ef1', '{"namedArgs":{},"positionalArgs":[{"kind":"feedback","installation":5000000042,"repo":5000000043,"received":1798212775.6184537}]}', 1798212775647);
INSERT INTO dbos.workflow_input VALUES ('5000000042/5000000043/digest-fea771d35941', '{"namedArgs":{},"positionalArgs":[{"kind":"digest","installation":5000000042,"repo":5000000043,"received":1798212776.531129}]}', 1798212776566);
INSERT INTO dbos.workflow_input VALUES ('5000000042/5000000043/7/issue-948d74c5cb57', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000042,"repo":5000000043,"number":7,"opened":true,"delivery":"8675cb08-29f3-4083-89f8-88e605b7e0a7","received":1798212777.8375103}]}', 1798212777869);
INSERT INTO dbos.workflow_input VALUES ('5000000042/5000000043/8/issue-ba92a2d5169c', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000042,"repo":5000000043,"number":8,"opened":true,"delivery":"88327c23-b6db-47a2-8c2b-09714476f80e","received":1798212777.9243727}]}', 1798212777978);
INSERT INTO dbos.workflow_input VALUES ('5000000042/5000000043/8/5000000081/command-e95737b1958f', '{"namedArgs":{},"positionalArgs":[{"kind":"command","installation":5000000042,"repo":5000000043,"number":8,"comment":5000000081,"delivery":"0a238060-5473-4d33-8048-5af90039e4df","received":1798212778.2250288}]}', 1798212778244);
INSERT INTO dbos.workflow_input VALUES ('5000000042/5000000043/7/issue-e751c5d08edc', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000042,"repo":5000000043,"number":7,"opened":true,"delivery":"8675cb08-29f3-4083-89f8-88e605b7e0a7","received":1798212777.8375103,"failures":1}]}', 1798212778619);


INSERT INTO dbos.workflow_output VALUES ('0/catch_up-17a1ec4dc641', 'null', NULL, 1798212733479);
INSERT INTO dbos.workflow_output VALUES ('0/prune-82df38fd4f5f', 'null', NULL, 1798212733557);
INSERT INTO dbos.workflow_output VALUES ('0/redeliver-6846be659c75', 'null', NULL, 1798212734055);
INSERT INTO dbos.workflow_output VALUES ('5000000042/installation-ce17537b79e2', 'null', NULL, 1798212734366);
INSERT INTO dbos.workflow_output VALUES ('5000000042/catch_up-283f2b17f7f5', 'null', NULL, 1798212735030);
INSERT INTO dbos.workflow_output VALUES ('5000000042/5000000043/sync-557809106f76', 'null', NULL, 1798212735793);
INSERT INTO dbos.workflow_output VALUES ('5000000042/5000000043/sync-25c570edb2cd', 'null', NULL, 1798212736613);
INSERT INTO dbos.workflow_output VALUES ('5000000042/5000000043/digest-786ff60aded4', 'null', NULL, 1798212737584);
INSERT INTO dbos.workflow_output VALUES ('5000000042/5000000043/digest-d9ef890f1fbe', 'null', NULL, 1798212737819);
INSERT INTO dbos.workflow_output VALUES ('5000000042/5000000043/4/issue-4fa756d73d16', 'null', NULL, 1798212739375);
INSERT INTO dbos.workflow_output VALUES ('5000000042/5000000043/5/issue-09fcb7970567', 'null', NULL, 1798212740271);
INSERT INTO dbos.workflow_output VALUES ('5000000042/5000000043/6/issue-31469567873e', 'null', NULL, 1798212741330);
INSERT INTO dbos.workflow_output VALUES ('5000000042/5000000043/5/5000000070/command-77b524638045', 'null', NULL, 1798212741917);
INSERT INTO dbos.workflow_output VALUES ('5000000042/5000000043/6/issue-dde514bca4b3', 'null', NULL, 1798212742316);
INSERT INTO dbos.workflow_output VALUES ('0/catch_up-c1ccce7fb85a', 'null', NULL, 1798212756352);
INSERT INTO dbos.workflow_output VALUES ('0/prune-865ac2153f8f', 'null', NULL, 1798212756381);
INSERT INTO dbos.workflow_output VALUES ('0/redeliver-d14cddf6bc04', 'null', NULL, 1798212756832);
INSERT INTO dbos.workflow_output VALUES ('5000000042/5000000043/9/issue-d7a63c2285ae', NULL, '{"name":"JobFailed","message":"Unavailable 502","code":null}', 1798212757112);
INSERT INTO dbos.workflow_output VALUES ('5000000042/catch_up-59705ff6e42d', 'null', NULL, 1798212757160);
INSERT INTO dbos.workflow_output VALUES ('5000000042/5000000043/sync-2e34e58fa6c6', 'null', NULL, 1798212758090);
INSERT INTO dbos.workflow_output VALUES ('5000000042/5000000043/feedback-dec059407729', 'null', NULL, 1798212758393);
INSERT INTO dbos.workflow_output VALUES ('5000000042/5000000043/digest-630ae3896d5c', 'null', NULL, 1798212760004);
INSERT INTO dbos.workflow_output VALUES ('0/redeliver-2a17d84e4a30', 'null', NULL, 1798212774703);
INSERT INTO dbos.workflow_output VALUES ('0/prune-69295d85c4fd', 'null', NULL, 1798212774718);
INSERT INTO dbos.workflow_output VALUES ('0/catch_up-28e1a8c99185', 'null', NULL, 1798212775024);
INSERT INTO dbos.workflow_output VALUES ('5000000042/catch_up-008400453da5', 'null', NULL, 1798212775683);
INSERT INTO dbos.workflow_output VALUES ('5000000042/5000000043/sync-42a035d5bab4', 'null', NULL, 1798212776678);
INSERT INTO dbos.workflow_output VALUES ('5000000042/5000000043/feedback-d5dd00ac5ef1', 'null', NULL, 1798212777136);
INSERT INTO dbos.workflow_output VALUES ('5000000042/5000000043/digest-fea771d35941', 'null', NULL, 1798212777790);
INSERT INTO dbos.workflow_output VALUES ('5000000042/5000000043/7/issue-948d74c5cb57', 'null', NULL, 1798212778656);


INSERT INTO dbos.workflow_schedules VALUES ('f935bb06-5e95-454f-bbb7-ff98f5266af3', 'catch_up', 'tick', NULL, '0 0 29 2 *', 'ACTIVE', '"catch_up"', NULL, false, NULL, NULL, 'dejabug', NULL, NULL, NULL);
INSERT INTO dbos.workflow_schedules VALUES ('434070f5-9de8-4629-bc4f-16d4f1534fff', 'prune', 'tick', NULL, '0 0 29 2 *', 'ACTIVE', '"prune"', NULL, false, NULL, NULL, 'dejabug', NULL, NULL, NULL);
INSERT INTO dbos.workflow_schedules VALUES ('e9cbe12a-fa3c-44ab-897b-b99e11a248c5', 'redeliver', 'tick', NULL, '0 0 29 2 *', 'ACTIVE', '"redeliver"', NULL, false, NULL, NULL, 'dejabug', NULL, NULL, NULL);


INSERT INTO dbos.workflow_status VALUES ('0/catch_up-17a1ec4dc641', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '9961ea5ce4b447f6a6ff92028bf7d7a1', 1798212731812, 1798212733479, '1', NULL, NULL, NULL, 1, 'upkeep', NULL, NULL, NULL, 1798212732672, NULL, 0, 'catch_up', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212733479, 'null', NULL, NULL, false, 'dejabug', '5d9af151-e5ea-4eca-9a88-f273b75d8d5d', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0/prune-82df38fd4f5f', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '9961ea5ce4b447f6a6ff92028bf7d7a1', 1798212731825, 1798212733557, '1', NULL, NULL, NULL, 1, 'upkeep', NULL, NULL, NULL, 1798212732672, NULL, 0, 'prune', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212733557, 'null', NULL, NULL, false, 'dejabug', '7d7ffa28-a88e-4669-88e7-24a129d037d0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0/redeliver-6846be659c75', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '9961ea5ce4b447f6a6ff92028bf7d7a1', 1798212731785, 1798212734055, '1', NULL, NULL, NULL, 1, 'upkeep', NULL, NULL, NULL, 1798212733700, NULL, 0, 'redeliver', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212734055, 'null', NULL, NULL, false, 'dejabug', '893febc6-0467-4239-b51f-8818d6254832', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000042/installation-ce17537b79e2', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '9961ea5ce4b447f6a6ff92028bf7d7a1', 1798212731893, 1798212734366, '1', NULL, NULL, NULL, 1, 'upkeep', NULL, NULL, NULL, 1798212733700, NULL, 0, 'installation 5000000042', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212734366, 'null', NULL, NULL, false, 'dejabug', 'd828b755-1315-4a10-aa25-f1fc89b06111', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000042/catch_up-283f2b17f7f5', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '9961ea5ce4b447f6a6ff92028bf7d7a1', 1798212733389, 1798212735030, '1', NULL, NULL, NULL, 1, 'upkeep', NULL, NULL, NULL, 1798212734516, NULL, 0, 'installation 5000000042', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212735030, 'null', NULL, NULL, false, 'dejabug', 'e421507b-a80d-4389-8083-d6925dd5988b', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000042/5000000043/sync-557809106f76', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '9961ea5ce4b447f6a6ff92028bf7d7a1', 1798212734321, 1798212735793, '1', NULL, NULL, NULL, 1, 'history', NULL, NULL, NULL, 1798212734527, NULL, 0, '5000000043#0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212735793, 'null', NULL, NULL, false, 'dejabug', '807cf61c-0be3-453f-817b-6c1b8bac1041', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000042/5000000043/sync-25c570edb2cd', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '9961ea5ce4b447f6a6ff92028bf7d7a1', 1798212734918, 1798212736613, '1', NULL, NULL, NULL, 1, 'history', NULL, NULL, NULL, 1798212735819, NULL, 0, '5000000043#0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212736613, 'null', NULL, NULL, false, 'dejabug', '505ed8b5-c234-4945-966e-3c28be357da4', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000042/5000000043/digest-786ff60aded4', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '9961ea5ce4b447f6a6ff92028bf7d7a1', 1798212735637, 1798212737584, '1', NULL, NULL, NULL, 1, 'history', NULL, NULL, NULL, 1798212736669, NULL, 0, '5000000043#0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212737584, 'null', NULL, NULL, false, 'dejabug', '60971fb1-56a8-4829-9939-d8221cf273cb', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000042/5000000043/digest-d9ef890f1fbe', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '9961ea5ce4b447f6a6ff92028bf7d7a1', 1798212736561, 1798212737819, '1', NULL, NULL, NULL, 1, 'history', NULL, NULL, NULL, 1798212737668, NULL, 0, '5000000043#0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212737819, 'null', NULL, NULL, false, 'dejabug', '3bc69779-e99b-4ce2-a628-b6bd522d0ce4', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000042/5000000043/4/issue-4fa756d73d16', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '9961ea5ce4b447f6a6ff92028bf7d7a1', 1798212737939, 1798212739375, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798212738019, NULL, 0, '5000000043#4', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212739375, 'null', NULL, NULL, false, 'dejabug', 'abceaa60-b409-4a99-a293-1a323e2f2de5', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000042/5000000043/5/issue-09fcb7970567', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '9961ea5ce4b447f6a6ff92028bf7d7a1', 1798212739421, 1798212740271, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798212739474, NULL, 0, '5000000043#5', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212740271, 'null', NULL, NULL, false, 'dejabug', '2e09df85-4081-46cc-8d79-3954a7c04894', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000042/5000000043/6/issue-31469567873e', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '9961ea5ce4b447f6a6ff92028bf7d7a1', 1798212740318, 1798212741330, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798212740447, NULL, 0, '5000000043#6', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212741330, 'null', NULL, NULL, false, 'dejabug', '6c788e67-09c6-4b26-8e36-cc232936c58d', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000042/5000000043/5/5000000070/command-77b524638045', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '9961ea5ce4b447f6a6ff92028bf7d7a1', 1798212741387, 1798212741917, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798212741485, NULL, 0, '5000000043#5', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212741917, 'null', NULL, NULL, false, 'dejabug', '2995c81e-703f-49ec-85f0-fd6bb0b14bd8', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000042/5000000043/6/issue-dde514bca4b3', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '9961ea5ce4b447f6a6ff92028bf7d7a1', 1798212741971, 1798212742316, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798212742066, NULL, 0, '5000000043#6', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212742316, 'null', NULL, NULL, false, 'dejabug', 'a25fcb2f-cae4-41b4-b1be-d452a7bcfc05', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0/catch_up-c1ccce7fb85a', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'b495164bee234a278c3d78dfb9e3687d', 1798212755397, 1798212756352, '1', NULL, NULL, NULL, 1, 'upkeep', NULL, NULL, NULL, 1798212755596, NULL, 0, 'catch_up', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212756352, 'null', NULL, NULL, false, 'dejabug', '82a0d06c-0afc-422f-bedf-974e938780f6', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0/prune-865ac2153f8f', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'b495164bee234a278c3d78dfb9e3687d', 1798212755409, 1798212756381, '1', NULL, NULL, NULL, 1, 'upkeep', NULL, NULL, NULL, 1798212755596, NULL, 0, 'prune', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212756381, 'null', NULL, NULL, false, 'dejabug', '284e18f6-12e2-420b-b7b4-10a14e52ded9', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0/redeliver-d14cddf6bc04', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'b495164bee234a278c3d78dfb9e3687d', 1798212755383, 1798212756832, '1', NULL, NULL, NULL, 1, 'upkeep', NULL, NULL, NULL, 1798212756472, NULL, 0, 'redeliver', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212756832, 'null', NULL, NULL, false, 'dejabug', '2b0e5291-f02d-4ee0-b67d-1c2668b657c9', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000042/5000000043/9/issue-d7a63c2285ae', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'b495164bee234a278c3d78dfb9e3687d', 1798212755519, 1798212757112, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798212755650, NULL, 0, '5000000043#9', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212757112, 'null', NULL, NULL, false, 'dejabug', '504bddd5-104a-4811-9965-5fa0f4ecd94c', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000042/catch_up-59705ff6e42d', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'b495164bee234a278c3d78dfb9e3687d', 1798212756210, 1798212757160, '1', NULL, NULL, NULL, 1, 'upkeep', NULL, NULL, NULL, 1798212756791, NULL, 0, 'installation 5000000042', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212757160, 'null', NULL, NULL, false, 'dejabug', '16833171-6286-4317-a571-fd3361277d67', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000042/5000000043/sync-2e34e58fa6c6', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'b495164bee234a278c3d78dfb9e3687d', 1798212757004, 1798212758090, '1', NULL, NULL, NULL, 1, 'history', NULL, NULL, NULL, 1798212757159, NULL, 0, '5000000043#0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212758090, 'null', NULL, NULL, false, 'dejabug', '6e47977f-c396-4f99-b31b-b0102f0507b5', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000042/5000000043/feedback-dec059407729', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'b495164bee234a278c3d78dfb9e3687d', 1798212757120, 1798212758393, '1', NULL, NULL, NULL, 1, 'history', NULL, NULL, NULL, 1798212758131, NULL, 0, '5000000043#0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212758393, 'null', NULL, NULL, false, 'dejabug', '731cd230-2495-4dd9-89c3-a80651b35117', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000042/5000000043/digest-630ae3896d5c', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'b495164bee234a278c3d78dfb9e3687d', 1798212758020, 1798212760004, '1', NULL, NULL, NULL, 1, 'history', NULL, NULL, NULL, 1798212758521, NULL, 0, '5000000043#0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212760004, 'null', NULL, NULL, false, 'dejabug', 'c5d80449-ac36-420c-b9be-11de2700850a', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0/redeliver-2a17d84e4a30', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'ed30a95730db4e7aa7383802ef359be3', 1798212773657, 1798212774703, '1', NULL, NULL, NULL, 1, 'upkeep', NULL, NULL, NULL, 1798212773853, NULL, 0, 'redeliver', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212774703, 'null', NULL, NULL, false, 'dejabug', '917de0ca-388b-497e-ba4f-ac821753f4ce', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0/prune-69295d85c4fd', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'ed30a95730db4e7aa7383802ef359be3', 1798212773685, 1798212774718, '1', NULL, NULL, NULL, 1, 'upkeep', NULL, NULL, NULL, 1798212773853, NULL, 0, 'prune', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212774718, 'null', NULL, NULL, false, 'dejabug', '67211fb8-5677-44c6-9881-9e7047755bc8', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0/catch_up-28e1a8c99185', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'ed30a95730db4e7aa7383802ef359be3', 1798212773677, 1798212775024, '1', NULL, NULL, NULL, 1, 'upkeep', NULL, NULL, NULL, 1798212774847, NULL, 0, 'catch_up', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212775024, 'null', NULL, NULL, false, 'dejabug', '71b65454-57e9-46eb-b181-ec52250d7347', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000042/catch_up-008400453da5', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'ed30a95730db4e7aa7383802ef359be3', 1798212775012, 1798212775683, '1', NULL, NULL, NULL, 1, 'upkeep', NULL, NULL, NULL, 1798212775136, NULL, 0, 'installation 5000000042', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212775683, 'null', NULL, NULL, false, 'dejabug', '1c2303ed-a618-40bc-9900-926f8c00bbdc', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000042/5000000043/feedback-d5dd00ac5ef1', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'ed30a95730db4e7aa7383802ef359be3', 1798212775638, 1798212777136, '1', NULL, NULL, NULL, 1, 'history', NULL, NULL, NULL, 1798212776743, NULL, 0, '5000000043#0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212777136, 'null', NULL, NULL, false, 'dejabug', 'f22d007a-05f6-47eb-a9f3-f7505f87210f', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000042/5000000043/digest-fea771d35941', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'ed30a95730db4e7aa7383802ef359be3', 1798212776551, 1798212777790, '1', NULL, NULL, NULL, 1, 'history', NULL, NULL, NULL, 1798212777288, NULL, 0, '5000000043#0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212777790, 'null', NULL, NULL, false, 'dejabug', '47d7ea73-c178-48a5-a762-c12008a94bd8', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000042/5000000043/sync-42a035d5bab4', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'ed30a95730db4e7aa7383802ef359be3', 1798212775425, 1798212776678, '1', NULL, NULL, NULL, 1, 'history', NULL, NULL, NULL, 1798212775705, NULL, 0, '5000000043#0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212776678, 'null', NULL, NULL, false, 'dejabug', 'ae84b8bb-1deb-4b1c-b78a-370f9d3210ff', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000042/5000000043/8/issue-ba92a2d5169c', 'PENDING', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'ed30a95730db4e7aa7383802ef359be3', 1798212777944, 1798212778000, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798212778000, NULL, 0, '5000000043#8', NULL, 'f44fe7c1-805d-415f-9501-d3d35616b5b6', NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'dejabug', '0671f747-761a-4623-a0a5-a33ef9c42be0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000042/5000000043/8/5000000081/command-e95737b1958f', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798212778241, 1798212778241, '1', NULL, NULL, NULL, 0, 'issues', NULL, NULL, NULL, NULL, NULL, 0, '5000000043#8', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'dejabug', 'a94d2994-7f7c-4a5b-b801-fb1dfa44705a', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000042/5000000043/7/issue-e751c5d08edc', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798212778605, 1798212778605, '1', NULL, NULL, NULL, 0, 'issues', NULL, NULL, NULL, NULL, NULL, 0, '5000000043#7', NULL, NULL, NULL, 'portable_json', 1798212802851, false, false, NULL, 'null', NULL, NULL, false, 'dejabug', '828610ca-2afe-406a-b819-587f482a7b8b', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000042/5000000043/7/issue-948d74c5cb57', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'ed30a95730db4e7aa7383802ef359be3', 1798212777865, 1798212778656, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798212778000, NULL, 0, '5000000043#7', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798212778656, 'null', NULL, NULL, false, 'dejabug', 'abc864cc-1d47-462e-9fb4-3a43c152f147', NULL, NULL, NULL, NULL, NULL);


INSERT INTO public.bookmarks VALUES ('deliveries', '2026-12-25 15:32:54.076879');


INSERT INTO public.command_times VALUES ('maintainer', '2026-12-25 15:32:21.724028');


INSERT INTO public.commands VALUES (5000000043, 5, 5000000070, true);


INSERT INTO public.comments VALUES (5000000043, 5000000048, 1, 0, 'maintainer', 'MEMBER', false, '2026-11-26 15:31:51', '2026-12-25 15:32:15.420827', 'Try `--disable-radix-cache`.');
INSERT INTO public.comments VALUES (5000000043, 5000000049, 1, 1, 'olga', 'NONE', false, '2026-11-27 15:31:51', '2026-12-25 15:32:37.831892', 'That worked, thanks! 谢谢');
INSERT INTO public.comments VALUES (5000000043, 5000000070, 5, 1, 'maintainer', 'NONE', false, '2026-12-25 15:32:21', '2026-12-25 15:32:56.322897', '/triage dismiss');


INSERT INTO public.dejabug_version VALUES ('0002');


INSERT INTO public.digests VALUES (5000000043, 1, '2-5e40f68c09c1-17836d21901d1c00-none', '\x830100005b22627567222c5b5d2c2236396631656462376362346533386439222c2270616765722e6572726f72732e506167654c65616b4572726f723a20706167652034343137206973207374696c6c2070696e6e65642062792072657175657374203933222c5b5d2c7b227469746c65223a5b5b33303132353531363532323532303537372c345d5d2c2270726f7365223a5b5b33303132353531363532323532303537372c375d5d2c227061697273223a5b5b33303132353531363532323532303537372c385d5d2c226e616d6573223a5b5b33303132353531363532323532303537372c32395d5d2c226572726f7273223a5b5b33303132353531363532323532303537372c31325d5d2c226d61726b73223a5b5b33303132353531363532323532303537372c325d5d2c226672616d6573223a5b5b33303132353531363532323532303537372c325d5d2c22746872656164223a5b5b33303132363936363039303736303139312c345d2c5b33303132383431353634323232323539312c325d5d7d5d20b60a145a7c2eb871bcdd5d8e8d1a8720b60a145a7c2eb871bcdd5d8e8d1a87bea34756f32d85b59f8f973b9e17684403be0637d03945521af93b46020cff2b7ce3b2ca507311d024a47b73257907be1eb20b0875e5742020b60a14bea34756e7e527e59f8f973b29ccca1b7e57636d3e2f8ecca0a9db4a10369f8cdc999dc48d1aa8e8e3d573577f30e50418ec3c46f6b414d13cfeb943541d900363394b7b86a991af8e8d1a87290fcc0579c101d6999b66b87ce660cf8c291e9d1d53513c20b60a145a7c2eb871bcdd5dbea34756f32d85b59f8f973b9e17684403be0637020cff2b7ce3b2ca507311d024a47b73f324af8f1dc88df57e4cfb9cea2ea20fe8f77b4ce073d595c89e956316dbde8580684e53b20c9cc702010101060303020101010202010101010101040101040303030101010102020203010102010101020201010101010102010101010101010101010101010101010101010101');
INSERT INTO public.digests VALUES (5000000043, 2, '2-5e40f68c09c1-17836d21901d1c00-none', '\x9a0000005b22646f6373222c5b5d2c6e756c6c2c6e756c6c2c5b5d2c7b227469746c65223a5b5b33303132363936363037333938323937382c335d5d2c2270726f7365223a5b5b33303132363936363037333938323937382c355d5d2c227061697273223a5b5b33303132363936363037333938323937382c335d5d2c226e616d6573223a5b5b33303132363936363037333938323937382c355d5d7d5d768a69d887415733dc2514e6768a69d887415733dc2514e6c4bedb10f10559e1e18882a01c4fdfd3c6bdd8ed768a69d8e351e02ec5a045e5c4bedb10845455d101010102020201010101010101010101');
INSERT INTO public.digests VALUES (5000000043, 3, '2-5e40f68c09c1-17836d21901d1c00-none', '\xbc0000005b2266656174757265222c5b5d2c6e756c6c2c6e756c6c2c5b5b332c312c342c33303135353935373130333233303937392c66616c73655d5d2c7b227469746c65223a5b5b33303135353935373130333233303937392c335d5d2c2270726f7365223a5b5b33303135353935373130333233303937392c345d5d2c227061697273223a5b5b33303135353935373130333233303937392c325d5d2c226e616d6573223a5b5b33303135353935373130333233303937392c345d5d7d5d73ec2d6620b60a148e8d1a8773ec2d6620b60a148e8d1a876047fa5928cc44134ccdef1b73ec2d6620b60a141eb20b08f54b1a1d01010102020201010101010101');
INSERT INTO public.digests VALUES (5000000043, 4, '2-5e40f68c09c1-17836d21901d1c00-none', '\x8f0100005b22627567222c5b5d2c2236396631656462376362346533386439222c2270616765722e6572726f72732e506167654c65616b4572726f723a20706167652034343137206973207374696c6c2070696e6e65642062792072657175657374203933222c5b5d2c7b227469746c65223a5b5b33303136393030333530323630303139362c345d5d2c2270726f7365223a5b5b33303136393030333530323630303139362c31385d5d2c227061697273223a5b5b33303136393030333530323630303139362c31395d5d2c226e616d6573223a5b5b33303136393030333530323630303139362c34365d5d2c226572726f7273223a5b5b33303136393030333530323630303139362c31325d5d2c226d61726b73223a5b5b33303136393030333530323630303139362c325d5d2c226672616d6573223a5b5b33303136393030333530323630303139362c325d5d2c226d6f64656c73223a5b5b33303136393030333530323630303139362c335d5d2c227365747570223a5b5b33303136393030333530323630303139362c355d5d7d5dbd90a432d7ff78398e8d1a8720b60a14bd90a432d7ff78398e8d1a8720b60a149cf4b6c51de4062544672a538f55799f80684e532142332f510ad31660cd4d105ff66f785a7c2eb871bcdd5dbea34756f32d85b59f8f973b3d50f857716338b71af93b46631a94f550090d6948499e58933a9bf16b283b08440308af3f79888ff1d2d359186fd31ef63bc64d9e17684403be0637020cff2b7ce3b2ca507311d024a47b7318ec3c4683f080031eb20b0875e574209cf4b6c51de4062544672a53ef2896664302e5f62142332ffc524669257907be20b60a14bea34756e7e527e59f8f973bb8b8d4a446cf49b8ef2e2b0756244330e8a703263ebac405ec86464931df8f5a29ccca1b7e57636d3e2f8ecca0a9db4a10369f8cdc999dc48d1aa8e8e3d573577f30e504f6b414d13cfeb943541d900363394b7b86a991af8e8d1a87290fcc0579c101d6999b66b87ce660cf8c291e9d1d53513cb850726920b60a145a7c2eb871bcdd5dbea34756f32d85b59f8f973b9e17684403be0637020cff2b7ce3b2ca507311d024a47b73f324af8f1dc88df57e4cfb9cea2ea20f697cb5f8c997b85070aefaf50072051dfc3ace97a204350fd99b7d765f3fea49010101010303030501010101010101010101010101010201020101010101010101010101010101010103020202010101010101020304030303020101010101010101010101020202030102010101020201010101010101020101010101010101010101010101010101010101010101');
INSERT INTO public.digests VALUES (5000000043, 5, '2-5e40f68c09c1-17836d21901d1c00-none', '\x6f0100005b22627567222c5b5d2c2236396631656462376362346533386439222c2270616765722e6572726f72732e506167654c65616b4572726f723a20706167652034343137206973207374696c6c2070696e6e65642062792072657175657374203933222c5b5d2c7b227469746c65223a5b5b33303136393030333533363135343632392c345d5d2c2270726f7365223a5b5b33303136393030333533363135343632392c31335d5d2c227061697273223a5b5b33303136393030333533363135343632392c31345d5d2c226e616d6573223a5b5b33303136393030333533363135343632392c33345d5d2c226572726f7273223a5b5b33303136393030333533363135343632392c31325d5d2c226d61726b73223a5b5b33303136393030333533363135343632392c325d5d2c226672616d6573223a5b5b33303136393030333533363135343632392c325d5d2c22746872656164223a5b5b33303136393030333538363438363237312c325d5d7d5dbd90a432d7ff78398e8d1a8720b60a14bd90a432d7ff78398e8d1a8720b60a149cf4b6c51de4062544672a538f55799f5a7c2eb871bcdd5dbea34756f32d85b59f8f973b3d50f857716338b71af93b46631a94f550090d6948499e58933a9bf16b283b089e17684403be0637020cff2b7ce3b2ca507311d024a47b7318ec3c4683f080031eb20b0875e574209cf4b6c51de4062544672a53ef289666257907be20b60a14bea34756e7e527e59f8f973b29ccca1b7e57636d3e2f8ecca0a9db4a10369f8cdc999dc48d1aa8e8e3d573577f30e504f6b414d13cfeb943541d900363394b7b86a991af8e8d1a87290fcc0579c101d6999b66b87ce660cf8c291e9d1d53513c20b60a145a7c2eb871bcdd5dbea34756f32d85b59f8f973b9e17684403be0637020cff2b7ce3b2ca507311d024a47b73f324af8f1dc88df57e4cfb9cea2ea20fc7a64830b78770e30101010103030305010101010101010101020102010101010101010101010103020202010101010304030303010101010202020301020101010202010101010101020101010101010101010101010101010101');
INSERT INTO public.digests VALUES (5000000043, 6, '2-5e40f68c09c1-17836d21901d1c00-none', '\x4e0100005b22627567222c5b5d2c2236396631656462376362346533386439222c2270616765722e6572726f72732e506167654c65616b4572726f723a20706167652034343137206973207374696c6c2070696e6e65642062792072657175657374203933222c5b5d2c7b227469746c65223a5b5b33303136393030333535323933313834362c345d5d2c2270726f7365223a5b5b33303136393030333535323933313834362c31335d5d2c227061697273223a5b5b33303136393030333535323933313834362c31345d5d2c226e616d6573223a5b5b33303136393030333535323933313834362c33345d5d2c226572726f7273223a5b5b33303136393030333535323933313834362c31325d5d2c226d61726b73223a5b5b33303136393030333535323933313834362c325d5d2c226672616d6573223a5b5b33303136393030333535323933313834362c325d5d7d5dbd90a432d7ff78398e8d1a8720b60a14bd90a432d7ff78398e8d1a8720b60a149cf4b6c51de4062544672a538f55799f5a7c2eb871bcdd5dbea34756f32d85b59f8f973b3d50f857716338b71af93b46631a94f550090d6948499e58933a9bf16b283b089e17684403be0637020cff2b7ce3b2ca507311d024a47b7318ec3c4683f080031eb20b0875e574209cf4b6c51de4062544672a53ef289666257907be20b60a14bea34756e7e527e59f8f973b29ccca1b7e57636d3e2f8ecca0a9db4a10369f8cdc999dc48d1aa8e8e3d573577f30e504f6b414d13cfeb943541d900363394b7b86a991af8e8d1a87290fcc0579c101d6999b66b87ce660cf8c291e9d1d53513c20b60a145a7c2eb871bcdd5dbea34756f32d85b59f8f973b9e17684403be0637020cff2b7ce3b2ca507311d024a47b73f324af8f1dc88df57e4cfb9cea2ea20f010101010303030501010101010101010102010201010101010101010101010302020201010101030403030301010101020202030102010101020201010101010102010101010101010101010101010101');
INSERT INTO public.digests VALUES (5000000043, 7, '2-5e40f68c09c1-17836d21901d1c00-none', '\x4e0100005b22627567222c5b5d2c2236396631656462376362346533386439222c2270616765722e6572726f72732e506167654c65616b4572726f723a20706167652034343137206973207374696c6c2070696e6e65642062792072657175657374203933222c5b5d2c7b227469746c65223a5b5b33303136363130343438333536313437392c345d5d2c2270726f7365223a5b5b33303136363130343438333536313437392c31335d5d2c227061697273223a5b5b33303136363130343438333536313437392c31345d5d2c226e616d6573223a5b5b33303136363130343438333536313437392c33345d5d2c226572726f7273223a5b5b33303136363130343438333536313437392c31325d5d2c226d61726b73223a5b5b33303136363130343438333536313437392c325d5d2c226672616d6573223a5b5b33303136363130343438333536313437392c325d5d7d5dbd90a432d7ff78398e8d1a8720b60a14bd90a432d7ff78398e8d1a8720b60a149cf4b6c51de4062544672a538f55799f5a7c2eb871bcdd5dbea34756f32d85b59f8f973b3d50f857716338b71af93b46631a94f550090d6948499e58933a9bf16b283b089e17684403be0637020cff2b7ce3b2ca507311d024a47b7318ec3c4683f080031eb20b0875e574209cf4b6c51de4062544672a53ef289666257907be20b60a14bea34756e7e527e59f8f973b29ccca1b7e57636d3e2f8ecca0a9db4a10369f8cdc999dc48d1aa8e8e3d573577f30e504f6b414d13cfeb943541d900363394b7b86a991af8e8d1a87290fcc0579c101d6999b66b87ce660cf8c291e9d1d53513c20b60a145a7c2eb871bcdd5dbea34756f32d85b59f8f973b9e17684403be0637020cff2b7ce3b2ca507311d024a47b73f324af8f1dc88df57e4cfb9cea2ea20f010101010303030501010101010101010102010201010101010101010101010302020201010101030403030301010101020202030102010101020201010101010102010101010101010101010101010101');
INSERT INTO public.digests VALUES (5000000043, 8, '2-5e40f68c09c1-17836d21901d1c00-none', '\x4e0100005b22627567222c5b5d2c2236396631656462376362346533386439222c2270616765722e6572726f72732e506167654c65616b4572726f723a20706167652034343137206973207374696c6c2070696e6e65642062792072657175657374203933222c5b5d2c7b227469746c65223a5b5b33303136363130343438333536313438302c345d5d2c2270726f7365223a5b5b33303136363130343438333536313438302c31335d5d2c227061697273223a5b5b33303136363130343438333536313438302c31345d5d2c226e616d6573223a5b5b33303136363130343438333536313438302c33345d5d2c226572726f7273223a5b5b33303136363130343438333536313438302c31325d5d2c226d61726b73223a5b5b33303136363130343438333536313438302c325d5d2c226672616d6573223a5b5b33303136363130343438333536313438302c325d5d7d5dbd90a432d7ff78398e8d1a8720b60a14bd90a432d7ff78398e8d1a8720b60a149cf4b6c51de4062544672a538f55799f5a7c2eb871bcdd5dbea34756f32d85b59f8f973b3d50f857716338b71af93b46631a94f550090d6948499e58933a9bf16b283b089e17684403be0637020cff2b7ce3b2ca507311d024a47b7318ec3c4683f080031eb20b0875e574209cf4b6c51de4062544672a53ef289666257907be20b60a14bea34756e7e527e59f8f973b29ccca1b7e57636d3e2f8ecca0a9db4a10369f8cdc999dc48d1aa8e8e3d573577f30e504f6b414d13cfeb943541d900363394b7b86a991af8e8d1a87290fcc0579c101d6999b66b87ce660cf8c291e9d1d53513c20b60a145a7c2eb871bcdd5dbea34756f32d85b59f8f973b9e17684403be0637020cff2b7ce3b2ca507311d024a47b73f324af8f1dc88df57e4cfb9cea2ea20f010101010303030501010101010101010102010201010101010101010101010302020201010101030403030301010101020202030102010101020201010101010102010101010101010101010101010101');
INSERT INTO public.digests VALUES (5000000043, 9, '2-5e40f68c09c1-17836d21901d1c00-none', '\x4e0100005b22627567222c5b5d2c2236396631656462376362346533386439222c2270616765722e6572726f72732e506167654c65616b4572726f723a20706167652034343137206973207374696c6c2070696e6e65642062792072657175657374203933222c5b5d2c7b227469746c65223a5b5b33303136363130343438333536313438312c345d5d2c2270726f7365223a5b5b33303136363130343438333536313438312c31335d5d2c227061697273223a5b5b33303136363130343438333536313438312c31345d5d2c226e616d6573223a5b5b33303136363130343438333536313438312c33345d5d2c226572726f7273223a5b5b33303136363130343438333536313438312c31325d5d2c226d61726b73223a5b5b33303136363130343438333536313438312c325d5d2c226672616d6573223a5b5b33303136363130343438333536313438312c325d5d7d5dbd90a432d7ff78398e8d1a8720b60a14bd90a432d7ff78398e8d1a8720b60a149cf4b6c51de4062544672a538f55799f5a7c2eb871bcdd5dbea34756f32d85b59f8f973b3d50f857716338b71af93b46631a94f550090d6948499e58933a9bf16b283b089e17684403be0637020cff2b7ce3b2ca507311d024a47b7318ec3c4683f080031eb20b0875e574209cf4b6c51de4062544672a53ef289666257907be20b60a14bea34756e7e527e59f8f973b29ccca1b7e57636d3e2f8ecca0a9db4a10369f8cdc999dc48d1aa8e8e3d573577f30e504f6b414d13cfeb943541d900363394b7b86a991af8e8d1a87290fcc0579c101d6999b66b87ce660cf8c291e9d1d53513c20b60a145a7c2eb871bcdd5dbea34756f32d85b59f8f973b9e17684403be0637020cff2b7ce3b2ca507311d024a47b73f324af8f1dc88df57e4cfb9cea2ea20f010101010303030501010101010101010102010201010101010101010101010302020201010101030403030301010101020202030102010101020201010101010102010101010101010101010101010101');


INSERT INTO public.feedback VALUES (5000000043, 5, '["page-leak"]', 0, 0, true, '2026-12-25 15:32:20.224952', '2026-12-25 15:32:21.774238');
INSERT INTO public.feedback VALUES (5000000043, 4, '["page-leak"]', 0, 0, false, '2026-12-25 15:32:19.338318', '2026-12-25 15:32:57.004252');
INSERT INTO public.feedback VALUES (5000000043, 6, '["page-leak"]', 0, 0, false, '2026-12-25 15:32:21.251709', '2026-12-25 15:32:57.067456');


INSERT INTO public.installations VALUES (5000000042, 'acme', false, '2026-12-25 15:32:55.313974');


INSERT INTO public.item_labels VALUES (5000000043, 1, 'bug', '2026-12-02 15:31:51');
INSERT INTO public.item_labels VALUES (5000000043, 5, 'bug', '2026-12-25 15:32:21.606783');
INSERT INTO public.item_labels VALUES (5000000043, 5, 'pager', '2026-12-25 15:32:21.606783');
INSERT INTO public.item_labels VALUES (5000000043, 6, 'bug', '2026-12-25 15:32:22.176348');
INSERT INTO public.item_labels VALUES (5000000043, 4, 'pager', '2026-12-25 15:32:37.591019');
INSERT INTO public.item_labels VALUES (5000000043, 4, 'bug', '2026-12-25 15:32:37.591019');


INSERT INTO public.items VALUES (5000000043, 2, 4, false, '2026-11-26 15:31:51', NULL, NULL, NULL, false, NULL, 'Document the retry settings', 'piet', 'NONE', false, '2026-11-26 15:31:51', '2026-12-25 15:32:15.216614', 'The manual omits them.');
INSERT INTO public.items VALUES (5000000043, 5, 35, false, '2026-12-25 15:32:21', NULL, NULL, NULL, false, '2026-12-25 15:32:21.606783', '[Bug] Scheduler dies while evicting pages', 'ana', 'NONE', false, '2026-12-25 15:32:19', '2026-12-25 15:32:56.136596', 'The scheduler dies under load, as soon as it starts evicting pages.

```
Traceback (most recent call last):
  File "/opt/engine/pager/scheduler.py", line 212, in step
    self.pool.evict(victim)
  File "/opt/engine/pager/pool.py", line 88, in evict
    raise PageLeakError(f"page {page} is still pinned by request {owner}")
pager.errors.PageLeakError: page 4417 is still pinned by request 93
```');
INSERT INTO public.items VALUES (5000000043, 6, 29, false, '2026-12-25 15:32:21', NULL, NULL, NULL, false, '2026-12-25 15:32:22.176348', '[Bug] Scheduler dies while evicting pages', 'ana', 'NONE', false, '2026-12-25 15:32:20', '2026-12-25 15:32:56.136596', 'The scheduler dies under load, as soon as it starts evicting pages.

```
Traceback (most recent call last):
  File "/opt/engine/pager/scheduler.py", line 212, in step
    self.pool.evict(victim)
  File "/opt/engine/pager/pool.py", line 88, in evict
    raise PageLeakError(f"page {page} is still pinned by request {owner}")
pager.errors.PageLeakError: page 4417 is still pinned by request 93
```');
INSERT INTO public.items VALUES (5000000043, 1, 6, false, '2026-12-17 15:31:51', '2026-12-17 15:31:51', NULL, 'completed', false, NULL, '[Bug] PageLeakError when evicting pages', 'olga', 'NONE', false, '2026-11-25 15:31:51', '2026-12-25 15:32:37.591019', '```
Traceback (most recent call last):
  File "/opt/engine/pager/scheduler.py", line 212, in step
    self.pool.evict(victim)
  File "/opt/engine/pager/pool.py", line 88, in evict
    raise PageLeakError(f"page {page} is still pinned by request {owner}")
pager.errors.PageLeakError: page 4417 is still pinned by request 93
```');
INSERT INTO public.items VALUES (5000000043, 3, 4, true, '2026-12-17 15:31:51', '2026-12-17 15:31:51', '2026-12-17 15:31:51', NULL, false, NULL, 'Unpin a page before evicting it', 'carla', 'NONE', false, '2026-12-16 15:31:51', '2026-12-25 15:32:37.591019', 'Fixes #1');
INSERT INTO public.items VALUES (5000000043, 7, 33, false, '2026-12-23 15:32:22', NULL, NULL, NULL, false, NULL, '[Bug] Scheduler dies while evicting pages', 'ana', 'NONE', false, '2026-12-23 15:32:22', '2026-12-25 15:32:37.591019', 'The scheduler dies under load, as soon as it starts evicting pages.

```
Traceback (most recent call last):
  File "/opt/engine/pager/scheduler.py", line 212, in step
    self.pool.evict(victim)
  File "/opt/engine/pager/pool.py", line 88, in evict
    raise PageLeakError(f"page {page} is still pinned by request {owner}")
pager.errors.PageLeakError: page 4417 is still pinned by request 93
```');
INSERT INTO public.items VALUES (5000000043, 4, 33, false, '2026-12-25 15:32:19', NULL, NULL, NULL, false, '2026-12-25 15:32:18.155464', '[Bug] Scheduler dies while evicting pages', 'ana', 'NONE', false, '2026-12-25 15:32:17', '2026-12-25 15:32:56.136596', 'The scheduler dies under load, as soon as it starts evicting pages.

```
Traceback (most recent call last):
  File "/opt/engine/pager/scheduler.py", line 212, in step
    self.pool.evict(victim)
  File "/opt/engine/pager/pool.py", line 88, in evict
    raise PageLeakError(f"page {page} is still pinned by request {owner}")
pager.errors.PageLeakError: page 4417 is still pinned by request 93
```

It works without --enable-dp-attention.

```
python -m sglang.launch_server --model-path acme/tiny-8b --tp 2 --enable-dp-attention
```

```
Python: 3.10.12
CUDA available: True
GPU 0,1: NVIDIA H100 80GB HBM3
sglang: 0.4.6
torch: 2.6.0
```
');
INSERT INTO public.items VALUES (5000000043, 8, 33, false, '2026-12-23 15:32:22', NULL, NULL, NULL, false, NULL, '[Bug] Scheduler dies while evicting pages', 'ana', 'NONE', false, '2026-12-23 15:32:22', '2026-12-25 15:32:37.591019', 'The scheduler dies under load, as soon as it starts evicting pages.

```
Traceback (most recent call last):
  File "/opt/engine/pager/scheduler.py", line 212, in step
    self.pool.evict(victim)
  File "/opt/engine/pager/pool.py", line 88, in evict
    raise PageLeakError(f"page {page} is still pinned by request {owner}")
pager.errors.PageLeakError: page 4417 is still pinned by request 93
```');
INSERT INTO public.items VALUES (5000000043, 9, 33, false, '2026-12-23 15:32:22', NULL, NULL, NULL, false, NULL, '[Bug] Scheduler dies while evicting pages', 'ana', 'NONE', false, '2026-12-23 15:32:22', '2026-12-25 15:32:37.591019', 'The scheduler dies under load, as soon as it starts evicting pages.

```
Traceback (most recent call last):
  File "/opt/engine/pager/scheduler.py", line 212, in step
    self.pool.evict(victim)
  File "/opt/engine/pager/pool.py", line 88, in evict
    raise PageLeakError(f"page {page} is still pinned by request {owner}")
pager.errors.PageLeakError: page 4417 is still pinned by request 93
```');


INSERT INTO public.labels VALUES (5000000043, 5000000044, 'bug', false);
INSERT INTO public.labels VALUES (5000000043, 5000000045, 'pager', false);


INSERT INTO public.ledger VALUES (5000000043, 4, true, '39cb6e9d78d44a1287240db5f68e28c0', false, false, 0, 5000000057, '["6ef93360169ef445"]', '2026-12-25 15:32:19.309021', 1, false, '["bug", "pager"]', '[]');
INSERT INTO public.ledger VALUES (5000000043, 5, true, '2bea998e7b87c80a9b987986b3615c90', false, true, 5000000070, NULL, '[]', '2026-12-25 15:32:20.153993', 1, false, '["bug", "pager"]', '[]');
INSERT INTO public.ledger VALUES (5000000043, 6, true, '2bea998e7b87c80a9b987986b3615c90', false, false, 0, 5000000067, '["35fafce5c496a2b7"]', '2026-12-25 15:32:21.216835', 1, false, '["bug"]', '["pager"]');


INSERT INTO public.pointers VALUES (5000000043, 5, 5000000043, 4);
INSERT INTO public.pointers VALUES (5000000043, 6, 5000000043, 5);
INSERT INTO public.pointers VALUES (5000000043, 6, 5000000043, 4);


INSERT INTO public.releases VALUES (5000000043, 'v0.5.0', '2026-12-18 15:31:51', false);


INSERT INTO public.replicas VALUES ('ed30a95730db4e7aa7383802ef359be3', '2026-12-25 15:32:57.747175');


INSERT INTO public.repositories VALUES (5000000043, 5000000042, 'acme/engine', 'http://127.0.0.1:37015', false, false, '2026-12-25 15:32:13.999947', '2026-12-25 15:32:13.999947', 'e3ff22b9ba5f46a9854acd51c917f69a', 44, '{"stage": "labels", "since": {"items": "2026-12-25T15:27:56.136596Z", "comments": "2026-12-25T15:27:56.322897Z"}, "next_query": null, "rereading": false, "sweep": null}', '2026-12-25 15:32:15.560058', '2026-12-25 15:32:56.47161', '2026-12-25 15:32:55.867695', '2026-12-25 15:32:55.979476');


INSERT INTO public.shipments VALUES (5000000043, 3, 'v0.5.0', true, true);


ALTER TABLE ONLY dbos.application_versions
    ADD CONSTRAINT application_versions_pkey PRIMARY KEY (version_id);


ALTER TABLE ONLY dbos.application_versions
    ADD CONSTRAINT application_versions_version_name_key UNIQUE (version_name);


ALTER TABLE ONLY dbos.dbos_migrations
    ADD CONSTRAINT dbos_migrations_pkey PRIMARY KEY (version);


ALTER TABLE ONLY dbos.durable_object_state
    ADD CONSTRAINT durable_object_state_pkey PRIMARY KEY (application_name, object_name, object_id, key);


ALTER TABLE ONLY dbos.event_dispatch_kv
    ADD CONSTRAINT event_dispatch_kv_pkey PRIMARY KEY (service_name, workflow_fn_name, key);


ALTER TABLE ONLY dbos.external_objects
    ADD CONSTRAINT external_objects_pkey PRIMARY KEY (store_id, object_key);


ALTER TABLE ONLY dbos.notifications
    ADD CONSTRAINT notifications_pkey PRIMARY KEY (message_uuid);


ALTER TABLE ONLY dbos.operation_outputs
    ADD CONSTRAINT operation_outputs_pkey PRIMARY KEY (workflow_uuid, function_id);


ALTER TABLE ONLY dbos.queues
    ADD CONSTRAINT queues_name_key UNIQUE (name);


ALTER TABLE ONLY dbos.queues
    ADD CONSTRAINT queues_pkey PRIMARY KEY (queue_id);


ALTER TABLE ONLY dbos.streams
    ADD CONSTRAINT streams_pkey PRIMARY KEY (workflow_uuid, key, "offset");


ALTER TABLE ONLY dbos.workflow_events_history
    ADD CONSTRAINT workflow_events_history_pkey PRIMARY KEY (workflow_uuid, function_id, key);


ALTER TABLE ONLY dbos.workflow_events
    ADD CONSTRAINT workflow_events_pkey PRIMARY KEY (workflow_uuid, key);


ALTER TABLE ONLY dbos.workflow_input
    ADD CONSTRAINT workflow_input_pkey PRIMARY KEY (workflow_uuid);


ALTER TABLE ONLY dbos.workflow_output
    ADD CONSTRAINT workflow_output_pkey PRIMARY KEY (workflow_uuid);


ALTER TABLE ONLY dbos.workflow_schedules
    ADD CONSTRAINT workflow_schedules_pkey PRIMARY KEY (schedule_id);


ALTER TABLE ONLY dbos.workflow_schedules
    ADD CONSTRAINT workflow_schedules_schedule_name_key UNIQUE (schedule_name);


ALTER TABLE ONLY dbos.workflow_status
    ADD CONSTRAINT workflow_status_pkey PRIMARY KEY (workflow_uuid);


ALTER TABLE ONLY public.bookmarks
    ADD CONSTRAINT bookmarks_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.command_times
    ADD CONSTRAINT command_times_pkey PRIMARY KEY (login, at);


ALTER TABLE ONLY public.commands
    ADD CONSTRAINT commands_pkey PRIMARY KEY (repo_id, number, comment_id);


ALTER TABLE ONLY public.comments
    ADD CONSTRAINT comments_pkey PRIMARY KEY (repo_id, id);


ALTER TABLE ONLY public.dejabug_version
    ADD CONSTRAINT dejabug_version_pkc PRIMARY KEY (version_num);


ALTER TABLE ONLY public.deleted_comments
    ADD CONSTRAINT deleted_comments_pkey PRIMARY KEY (repo_id, id);


ALTER TABLE ONLY public.deleted_items
    ADD CONSTRAINT deleted_items_pkey PRIMARY KEY (repo_id, number);


ALTER TABLE ONLY public.digests
    ADD CONSTRAINT digests_pkey PRIMARY KEY (repo_id, number);


ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT feedback_pkey PRIMARY KEY (repo_id, number);


ALTER TABLE ONLY public.installations
    ADD CONSTRAINT installations_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.item_labels
    ADD CONSTRAINT item_labels_pkey PRIMARY KEY (repo_id, number, name);


ALTER TABLE ONLY public.items
    ADD CONSTRAINT items_pkey PRIMARY KEY (repo_id, number);


ALTER TABLE ONLY public.labels
    ADD CONSTRAINT labels_pkey PRIMARY KEY (repo_id, id);


ALTER TABLE ONLY public.ledger
    ADD CONSTRAINT ledger_pkey PRIMARY KEY (repo_id, number);


ALTER TABLE ONLY public.paces
    ADD CONSTRAINT paces_pkey PRIMARY KEY (installation_id);


ALTER TABLE ONLY public.pointers
    ADD CONSTRAINT pointers_pkey PRIMARY KEY (repo_id, number, target_repo_id, target_number);


ALTER TABLE ONLY public.related_uses
    ADD CONSTRAINT related_uses_pkey PRIMARY KEY (repo_id, installation_id);


ALTER TABLE ONLY public.releases
    ADD CONSTRAINT releases_pkey PRIMARY KEY (repo_id, tag);


ALTER TABLE ONLY public.removals
    ADD CONSTRAINT removals_pkey PRIMARY KEY (kind, id);


ALTER TABLE ONLY public.replicas
    ADD CONSTRAINT replicas_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.repositories
    ADD CONSTRAINT repositories_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.shipments
    ADD CONSTRAINT shipments_pkey PRIMARY KEY (repo_id, number, tag);


CREATE INDEX idx_application_versions_owner_timestamp ON dbos.application_versions USING btree (application_name, version_timestamp DESC);


CREATE INDEX idx_application_versions_timestamp ON dbos.application_versions USING btree (version_timestamp DESC);


CREATE INDEX idx_external_objects_store_created_at ON dbos.external_objects USING btree (store_id, created_at);


CREATE INDEX idx_operation_outputs_completed_at_function_name_v2 ON dbos.operation_outputs USING btree (completed_at_epoch_ms, function_name) INCLUDE (application_name);


CREATE INDEX idx_operation_outputs_retention ON dbos.operation_outputs USING btree (retention_timestamp);


CREATE INDEX idx_workflow_input_retention ON dbos.workflow_input USING btree (retention_timestamp);


CREATE INDEX idx_workflow_output_retention ON dbos.workflow_output USING btree (retention_timestamp);


CREATE INDEX idx_workflow_status_archive_pending ON dbos.workflow_status USING btree (application_name, completed_at, workflow_uuid) WHERE (archive_pending IS TRUE);


CREATE INDEX idx_workflow_status_attributes ON dbos.workflow_status USING gin (attributes) WHERE (attributes IS NOT NULL);


CREATE INDEX idx_workflow_status_completed_at ON dbos.workflow_status USING btree (completed_at) WHERE (completed_at IS NOT NULL);


CREATE INDEX idx_workflow_status_deadline_v2 ON dbos.workflow_status USING btree (workflow_deadline_epoch_ms) WHERE ((status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text, 'DELAYED'::text, 'SUSPENDED'::text])) AND (workflow_deadline_epoch_ms IS NOT NULL));


CREATE INDEX idx_workflow_status_delayed ON dbos.workflow_status USING btree (delay_until_epoch_ms) WHERE (status = 'DELAYED'::text);


CREATE INDEX idx_workflow_status_failed ON dbos.workflow_status USING btree (status, created_at) WHERE (status = ANY (ARRAY['ERROR'::text, 'CANCELLED'::text, 'MAX_RECOVERY_ATTEMPTS_EXCEEDED'::text]));


CREATE INDEX idx_workflow_status_forked_from ON dbos.workflow_status USING btree (forked_from) WHERE (forked_from IS NOT NULL);


CREATE INDEX idx_workflow_status_in_flight_v2 ON dbos.workflow_status USING btree (queue_name, status, priority, created_at) INCLUDE (application_name) WHERE (status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text]));


CREATE INDEX idx_workflow_status_object ON dbos.workflow_status USING btree (object_name, created_at) INCLUDE (application_name) WHERE (object_name IS NOT NULL);


CREATE INDEX idx_workflow_status_object_id ON dbos.workflow_status USING btree (object_id, created_at) INCLUDE (application_name) WHERE (object_id IS NOT NULL);


CREATE INDEX idx_workflow_status_parent_workflow_id ON dbos.workflow_status USING btree (parent_workflow_id) WHERE (parent_workflow_id IS NOT NULL);


CREATE INDEX idx_workflow_status_partition_dequeue_v3 ON dbos.workflow_status USING btree (queue_name, status, queue_partition_key, priority, created_at, workflow_uuid) INCLUDE (application_name) WHERE ((status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text])) AND (queue_partition_key IS NOT NULL));


CREATE INDEX idx_workflow_status_pending ON dbos.workflow_status USING btree (created_at) WHERE (status = 'PENDING'::text);


CREATE INDEX idx_workflow_status_rate_limited ON dbos.workflow_status USING btree (queue_name, started_at_epoch_ms) WHERE (rate_limited = true);


CREATE INDEX idx_workflow_status_schedule_name ON dbos.workflow_status USING btree (schedule_name) WHERE (schedule_name IS NOT NULL);


CREATE INDEX idx_workflow_status_started_at ON dbos.workflow_status USING btree (started_at_epoch_ms) WHERE (started_at_epoch_ms IS NOT NULL);


CREATE INDEX idx_workflow_status_suspended ON dbos.workflow_status USING btree (delay_until_epoch_ms) WHERE (status = 'SUSPENDED'::text);


CREATE INDEX idx_workflow_topic ON dbos.notifications USING btree (destination_uuid, topic);


CREATE UNIQUE INDEX uq_application_versions_owner_version ON dbos.application_versions USING btree (application_name, version_name) WHERE (application_name IS NOT NULL);


CREATE UNIQUE INDEX uq_application_versions_unclaimed_version ON dbos.application_versions USING btree (version_name) WHERE (application_name IS NULL);


CREATE UNIQUE INDEX uq_workflow_status_dedup_id ON dbos.workflow_status USING btree (queue_name, deduplication_id) WHERE (deduplication_id IS NOT NULL);


CREATE INDEX workflow_status_created_at_index ON dbos.workflow_status USING btree (created_at);


CREATE INDEX ix_comments_number ON public.comments USING btree (repo_id, number);


CREATE INDEX ix_items_revision ON public.items USING btree (repo_id, revision);


CREATE INDEX ix_pointers_target ON public.pointers USING btree (target_repo_id);


CREATE INDEX ix_repositories_installation_id ON public.repositories USING btree (installation_id);


ALTER TABLE ONLY dbos.notifications
    ADD CONSTRAINT notifications_destination_uuid_fkey FOREIGN KEY (destination_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY dbos.streams
    ADD CONSTRAINT streams_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY dbos.workflow_events_history
    ADD CONSTRAINT workflow_events_history_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY dbos.workflow_events
    ADD CONSTRAINT workflow_events_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;


ALTER TABLE ONLY public.commands
    ADD CONSTRAINT commands_repo_id_fkey FOREIGN KEY (repo_id) REFERENCES public.repositories(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.comments
    ADD CONSTRAINT comments_repo_id_fkey FOREIGN KEY (repo_id) REFERENCES public.repositories(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.deleted_comments
    ADD CONSTRAINT deleted_comments_repo_id_fkey FOREIGN KEY (repo_id) REFERENCES public.repositories(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.deleted_items
    ADD CONSTRAINT deleted_items_repo_id_fkey FOREIGN KEY (repo_id) REFERENCES public.repositories(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.digests
    ADD CONSTRAINT digests_repo_id_fkey FOREIGN KEY (repo_id) REFERENCES public.repositories(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT feedback_repo_id_fkey FOREIGN KEY (repo_id) REFERENCES public.repositories(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.item_labels
    ADD CONSTRAINT item_labels_repo_id_fkey FOREIGN KEY (repo_id) REFERENCES public.repositories(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.items
    ADD CONSTRAINT items_repo_id_fkey FOREIGN KEY (repo_id) REFERENCES public.repositories(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.labels
    ADD CONSTRAINT labels_repo_id_fkey FOREIGN KEY (repo_id) REFERENCES public.repositories(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.ledger
    ADD CONSTRAINT ledger_repo_id_fkey FOREIGN KEY (repo_id) REFERENCES public.repositories(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.paces
    ADD CONSTRAINT paces_installation_id_fkey FOREIGN KEY (installation_id) REFERENCES public.installations(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.pointers
    ADD CONSTRAINT pointers_repo_id_fkey FOREIGN KEY (repo_id) REFERENCES public.repositories(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.pointers
    ADD CONSTRAINT pointers_target_repo_id_fkey FOREIGN KEY (target_repo_id) REFERENCES public.repositories(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.related_uses
    ADD CONSTRAINT related_uses_repo_id_fkey FOREIGN KEY (repo_id) REFERENCES public.repositories(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.releases
    ADD CONSTRAINT releases_repo_id_fkey FOREIGN KEY (repo_id) REFERENCES public.repositories(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.repositories
    ADD CONSTRAINT repositories_installation_id_fkey FOREIGN KEY (installation_id) REFERENCES public.installations(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.shipments
    ADD CONSTRAINT shipments_repo_id_fkey FOREIGN KEY (repo_id) REFERENCES public.repositories(id) ON DELETE CASCADE;


