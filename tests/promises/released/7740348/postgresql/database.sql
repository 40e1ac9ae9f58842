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


CREATE TABLE public.absent_installations (
    id bigint NOT NULL,
    since timestamp without time zone NOT NULL
);


CREATE TABLE public.absent_repositories (
    id bigint NOT NULL,
    since timestamp without time zone NOT NULL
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
    done boolean NOT NULL,
    digest text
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
    body text NOT NULL,
    hidden boolean DEFAULT false NOT NULL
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
    body text NOT NULL,
    type text,
    duplicate_of bigint,
    attachments json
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
    removed_labels json NOT NULL,
    label_ids json DEFAULT '{}'::json NOT NULL,
    dismissed_by text DEFAULT ''::text NOT NULL,
    deletions integer DEFAULT 0 NOT NULL,
    waiting boolean DEFAULT false NOT NULL,
    follow_up_id bigint,
    follow_up_written json DEFAULT '[]'::json NOT NULL,
    announced text DEFAULT ''::text NOT NULL,
    answered_in text DEFAULT ''::text NOT NULL,
    known bigint,
    known_digest text DEFAULT ''::text NOT NULL
);


CREATE TABLE public.owner (
    id integer NOT NULL,
    app_id bigint NOT NULL
);


CREATE TABLE public.paces (
    installation_id bigint NOT NULL,
    next_write double precision DEFAULT '0'::double precision NOT NULL,
    paused_until double precision DEFAULT '0'::double precision NOT NULL,
    paused_at double precision DEFAULT '0'::double precision NOT NULL
);


CREATE TABLE public.permissions (
    repo_id bigint NOT NULL,
    login text NOT NULL,
    can_triage boolean NOT NULL,
    seen_at timestamp without time zone NOT NULL
);


CREATE TABLE public.pointers (
    repo_id bigint NOT NULL,
    number bigint NOT NULL,
    target_repo_id bigint NOT NULL,
    target_number bigint NOT NULL
);


CREATE TABLE public.redeliveries (
    guid text NOT NULL,
    attempts integer NOT NULL,
    asked_at timestamp without time zone NOT NULL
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
    releases_seen_at timestamp without time zone,
    sync_error text,
    has_older_releases boolean,
    mask_version integer,
    masked_to bigint
);


CREATE TABLE public.reviews (
    repo_id bigint NOT NULL,
    number bigint NOT NULL,
    cause text NOT NULL,
    words json NOT NULL,
    grades json NOT NULL,
    requests integer NOT NULL
);


CREATE TABLE public.shipments (
    repo_id bigint NOT NULL,
    number bigint NOT NULL,
    tag text NOT NULL,
    holds boolean NOT NULL,
    is_first boolean NOT NULL
);


CREATE TABLE public.snapshot_parts (
    snapshot_id text NOT NULL,
    "position" integer NOT NULL,
    data bytea NOT NULL
);


CREATE TABLE public.snapshots (
    repo_id bigint NOT NULL,
    id text NOT NULL,
    begun_at timestamp without time zone NOT NULL,
    version text,
    revision bigint,
    layout json
);


INSERT INTO dbos.application_versions VALUES ('dfc1fced-e50a-4fae-b823-b926214dd372', '1', 1798691602448, 1798691602448, 'dejabug');


INSERT INTO dbos.dbos_migrations VALUES (142);


INSERT INTO dbos.queues VALUES ('3861c48b-0a31-4046-b70a-fab27d945cfb', 'issues', NULL, 12, NULL, NULL, true, true, 0.5, 1798691602519, 1798691637353, 'dejabug', 1, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('30cf7573-94c3-4a15-a77d-b1bf5efa500c', 'updates', NULL, 4, NULL, NULL, true, true, 0.5, 1798691602553, 1798691637402, 'dejabug', 1, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('555017ae-9be1-48d8-8960-5246f25251b1', 'history', NULL, 4, NULL, NULL, true, true, 0.5, 1798691602571, 1798691637432, 'dejabug', 1, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('134db6a9-a90d-4e50-a20c-9911a0bf3b16', 'upkeep', NULL, 4, NULL, NULL, true, true, 0.5, 1798691602611, 1798691637463, 'dejabug', 1, NULL, NULL, NULL);


INSERT INTO dbos.workflow_input VALUES ('0/prune-77acdf7f6fc1', '{"namedArgs":{},"positionalArgs":[{"kind":"prune","received":1798691646.0411441}]}', 1798691646203);
INSERT INTO dbos.workflow_input VALUES ('5000000178/5000000179/9/issue-3097609f097a', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000178,"repo":5000000179,"number":9,"opened":true,"delivery":"d185bab3-7d46-4204-8c1d-df37a42f79b4","received":1798691632.3570266}]}', 1798691632377);
INSERT INTO dbos.workflow_input VALUES ('0/redeliver-07ce1cfcbc17', '{"namedArgs":{},"positionalArgs":[{"kind":"redeliver","received":1798691637.6112292}]}', 1798691637655);
INSERT INTO dbos.workflow_input VALUES ('0/catch_up-6a3f2b4545f5', '{"namedArgs":{},"positionalArgs":[{"kind":"catch_up","received":1798691637.6112545}]}', 1798691637661);
INSERT INTO dbos.workflow_input VALUES ('0/prune-e81fa1babf82', '{"namedArgs":{},"positionalArgs":[{"kind":"prune","received":1798691637.611258}]}', 1798691637667);
INSERT INTO dbos.workflow_input VALUES ('0/digest-6213d81c9b68', '{"namedArgs":{},"positionalArgs":[{"kind":"digest","received":1798691637.6112623}]}', 1798691637673);
INSERT INTO dbos.workflow_input VALUES ('5000000178/5000000179/digest-b4405155a344', '{"namedArgs":{},"positionalArgs":[{"kind":"digest","installation":5000000178,"repo":5000000179,"received":1798691638.0765016}]}', 1798691638242);
INSERT INTO dbos.workflow_input VALUES ('0/5000000193/digest-6767b2829f9b', '{"namedArgs":{},"positionalArgs":[{"kind":"digest","repo":5000000193,"received":1798691638.0765173}]}', 1798691638284);
INSERT INTO dbos.workflow_input VALUES ('5000000178/catch_up-377bf747bc5a', '{"namedArgs":{},"positionalArgs":[{"kind":"catch_up","installation":5000000178,"received":1798691638.2722123}]}', 1798691638357);
INSERT INTO dbos.workflow_input VALUES ('5000000178/5000000179/sync-070390249414', '{"namedArgs":{},"positionalArgs":[{"kind":"sync","installation":5000000178,"repo":5000000179,"received":1798691639.1263828}]}', 1798691639207);
INSERT INTO dbos.workflow_input VALUES ('5000000178/5000000193/sync_related-0874fedf8731', '{"namedArgs":{},"positionalArgs":[{"kind":"sync_related","installation":5000000178,"repo":5000000193,"received":1798691639.3391273}]}', 1798691639397);
INSERT INTO dbos.workflow_input VALUES ('5000000178/5000000179/feedback-f5c14635e4f2', '{"namedArgs":{},"positionalArgs":[{"kind":"feedback","installation":5000000178,"repo":5000000179,"received":1798691639.3391533}]}', 1798691639416);
INSERT INTO dbos.workflow_input VALUES ('5000000178/5000000193/digest-e7f3b788f546', '{"namedArgs":{},"positionalArgs":[{"kind":"digest","installation":5000000178,"repo":5000000193,"received":1798691640.4466112}]}', 1798691640492);
INSERT INTO dbos.workflow_input VALUES ('5000000178/5000000179/digest-07f9395bb5be', '{"namedArgs":{},"positionalArgs":[{"kind":"digest","installation":5000000178,"repo":5000000179,"received":1798691641.2280853}]}', 1798691641237);
INSERT INTO dbos.workflow_input VALUES ('5000000178/5000000179/18/issue-b6695da1792d', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000178,"repo":5000000179,"number":18,"delivery":"2bdd990b-7d73-4fb3-b5f6-0da83480597f","received":1798691642.6145484,"urgency":"sync"}]}', 1798691642640);
INSERT INTO dbos.workflow_input VALUES ('5000000178/5000000179/7/issue-86273c5795db', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000178,"repo":5000000179,"number":7,"opened":true,"delivery":"2f57213e-c4f9-4856-86bf-ed385fb4ee84","received":1798691642.6711097}]}', 1798691642716);
INSERT INTO dbos.workflow_input VALUES ('5000000178/5000000179/18/issue-11477a37a650', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000178,"repo":5000000179,"number":18,"delivery":"2bdd990b-7d73-4fb3-b5f6-0da83480597f","received":1798691642.6145484,"urgency":"sync","admitted":true}]}', 1798691642977);
INSERT INTO dbos.workflow_input VALUES ('5000000178/5000000179/7/issue-5f588232cd82', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000178,"repo":5000000179,"number":7,"opened":true,"delivery":"2f57213e-c4f9-4856-86bf-ed385fb4ee84","received":1798691642.6711097,"failures":1}]}', 1798691643878);
INSERT INTO dbos.workflow_input VALUES ('5000000178/5000000179/16/follow_up-3004a6548dc6', '{"namedArgs":{},"positionalArgs":[{"kind":"follow_up","installation":5000000178,"repo":5000000179,"number":16,"delivery":"2bdd990b-7d73-4fb3-b5f6-0da83480597f","received":1798691644.3832853}]}', 1798691644399);
INSERT INTO dbos.workflow_input VALUES ('5000000178/5000000179/17/follow_up-cba06b29604d', '{"namedArgs":{},"positionalArgs":[{"kind":"follow_up","installation":5000000178,"repo":5000000179,"number":17,"delivery":"2bdd990b-7d73-4fb3-b5f6-0da83480597f","received":1798691644.383305}]}', 1798691644414);
INSERT INTO dbos.workflow_input VALUES ('5000000178/5000000179/16/follow_up-a65e542cef34', '{"namedArgs":{},"positionalArgs":[{"kind":"follow_up","installation":5000000178,"repo":5000000179,"number":16,"delivery":"2bdd990b-7d73-4fb3-b5f6-0da83480597f","received":1798691644.3832853,"failures":1}]}', 1798691645488);
INSERT INTO dbos.workflow_input VALUES ('5000000178/5000000179/8/issue-e6d67fa31e9a', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000178,"repo":5000000179,"number":8,"opened":true,"delivery":"afa20312-81c4-4fa1-b560-197b92b01632","received":1798691645.5323262}]}', 1798691645581);
INSERT INTO dbos.workflow_input VALUES ('5000000178/5000000179/8/5000000277/command-c7f29528cb88', '{"namedArgs":{},"positionalArgs":[{"kind":"command","installation":5000000178,"repo":5000000179,"number":8,"comment":5000000277,"delivery":"03f996c8-324a-4936-9740-2787914497ef","received":1798691645.8696287}]}', 1798691645902);
INSERT INTO dbos.workflow_input VALUES ('5000000178/5000000179/19/5000000279/command-50b90dab4703', '{"namedArgs":{},"positionalArgs":[{"kind":"command","installation":5000000178,"repo":5000000179,"number":19,"comment":5000000279,"delivery":"stored","received":1798691646.0255537,"edited":true}]}', 1798691646099);
INSERT INTO dbos.workflow_input VALUES ('5000000178/5000000179/20/forget-0d09d9beb276', '{"namedArgs":{},"positionalArgs":[{"kind":"forget","installation":5000000178,"repo":5000000179,"number":20,"delivery":"stored","received":1798691646.025871}]}', 1798691646104);
INSERT INTO dbos.workflow_input VALUES ('5000000178/5000000179/21/5000000264/forget-9689b37089e3', '{"namedArgs":{},"positionalArgs":[{"kind":"forget","installation":5000000178,"repo":5000000179,"number":21,"comment":5000000264,"delivery":"stored","received":1798691646.0261686}]}', 1798691646110);
INSERT INTO dbos.workflow_input VALUES ('5000000178/5000000179/21/issue-28d370f21606', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000178,"repo":5000000179,"number":21,"delivery":"stored","received":1798691646.0261798,"overruled":"dejabug-test[bot]"}]}', 1798691646116);
INSERT INTO dbos.workflow_input VALUES ('5000000178/5000000179/22/issue-8aaa75b41bc6', '{"namedArgs":{},"positionalArgs":[{"kind":"issue","installation":5000000178,"repo":5000000179,"number":22,"delivery":"stored","received":1798691646.0263724,"urgency":"soon"}]}', 1798691646126);
INSERT INTO dbos.workflow_input VALUES ('5000000178/5000000179/sync-40121895960b', '{"namedArgs":{},"positionalArgs":[{"kind":"sync","installation":5000000178,"repo":5000000179,"delivery":"stored","received":1798691646.0264728}]}', 1798691646135);
INSERT INTO dbos.workflow_input VALUES ('5000000178/installation-6cba1cb9f148', '{"namedArgs":{},"positionalArgs":[{"kind":"installation","installation":5000000178,"delivery":"stored","received":1798691646.0265596}]}', 1798691646145);
INSERT INTO dbos.workflow_input VALUES ('5000000178/catch_up-3d7c9f1ac552', '{"namedArgs":{},"positionalArgs":[{"kind":"catch_up","installation":5000000178,"received":1798691646.0265791}]}', 1798691646153);
INSERT INTO dbos.workflow_input VALUES ('5000000178/5000000193/sync_related-35fd6e817bf3', '{"namedArgs":{},"positionalArgs":[{"kind":"sync_related","installation":5000000178,"repo":5000000193,"received":1798691646.0265894}]}', 1798691646167);
INSERT INTO dbos.workflow_input VALUES ('5000000178/5000000179/feedback-c21b5a4086f6', '{"namedArgs":{},"positionalArgs":[{"kind":"feedback","installation":5000000178,"repo":5000000179,"received":1798691646.0265965}]}', 1798691646172);
INSERT INTO dbos.workflow_input VALUES ('5000000178/5000000179/digest-607819631f76', '{"namedArgs":{},"positionalArgs":[{"kind":"digest","installation":5000000178,"repo":5000000179,"received":1798691646.0266006}]}', 1798691646180);
INSERT INTO dbos.workflow_input VALUES ('0/redeliver-62a512352b0b', '{"namedArgs":{},"positionalArgs":[{"kind":"redeliver","received":1798691646.0411298}]}', 1798691646192);


INSERT INTO dbos.workflow_output VALUES ('5000000178/5000000179/9/issue-3097609f097a', NULL, '{"name":"JobFailed","message":"Unavailable 502","code":null}', 1798691633437);
INSERT INTO dbos.workflow_output VALUES ('0/digest-6213d81c9b68', 'null', NULL, 1798691638383);
INSERT INTO dbos.workflow_output VALUES ('0/redeliver-07ce1cfcbc17', 'null', NULL, 1798691638484);
INSERT INTO dbos.workflow_output VALUES ('0/catch_up-6a3f2b4545f5', 'null', NULL, 1798691638511);
INSERT INTO dbos.workflow_output VALUES ('0/prune-e81fa1babf82', 'null', NULL, 1798691638743);
INSERT INTO dbos.workflow_output VALUES ('0/5000000193/digest-6767b2829f9b', 'null', NULL, 1798691639216);
INSERT INTO dbos.workflow_output VALUES ('5000000178/catch_up-377bf747bc5a', 'null', NULL, 1798691639433);
INSERT INTO dbos.workflow_output VALUES ('5000000178/5000000179/digest-b4405155a344', 'null', NULL, 1798691639976);
INSERT INTO dbos.workflow_output VALUES ('5000000178/5000000193/sync_related-0874fedf8731', 'null', NULL, 1798691640548);
INSERT INTO dbos.workflow_output VALUES ('5000000178/5000000193/digest-e7f3b788f546', 'null', NULL, 1798691641101);
INSERT INTO dbos.workflow_output VALUES ('5000000178/5000000179/sync-070390249414', 'null', NULL, 1798691641278);
INSERT INTO dbos.workflow_output VALUES ('5000000178/5000000179/feedback-f5c14635e4f2', 'null', NULL, 1798691641863);
INSERT INTO dbos.workflow_output VALUES ('5000000178/5000000179/digest-07f9395bb5be', 'null', NULL, 1798691642499);
INSERT INTO dbos.workflow_output VALUES ('5000000178/5000000179/18/issue-b6695da1792d', 'null', NULL, 1798691643016);
INSERT INTO dbos.workflow_output VALUES ('5000000178/5000000179/7/issue-86273c5795db', 'null', NULL, 1798691643914);
INSERT INTO dbos.workflow_output VALUES ('5000000178/5000000179/18/issue-11477a37a650', 'null', NULL, 1798691644442);
INSERT INTO dbos.workflow_output VALUES ('5000000178/5000000179/17/follow_up-cba06b29604d', 'null', NULL, 1798691645431);
INSERT INTO dbos.workflow_output VALUES ('5000000178/5000000179/16/follow_up-3004a6548dc6', 'null', NULL, 1798691645509);


INSERT INTO dbos.workflow_schedules VALUES ('9958ff31-de86-4c37-8e6d-310176fcd274', 'catch_up', 'tick', NULL, '0 0 29 2 *', 'ACTIVE', '"catch_up"', NULL, false, NULL, NULL, 'dejabug', NULL, NULL, NULL);
INSERT INTO dbos.workflow_schedules VALUES ('3660f4cd-6bba-4ae8-a09d-20bb5b5cfa04', 'prune', 'tick', NULL, '0 0 29 2 *', 'ACTIVE', '"prune"', NULL, false, NULL, NULL, 'dejabug', NULL, NULL, NULL);
INSERT INTO dbos.workflow_schedules VALUES ('e4330825-a7a6-443a-af04-feab6b052eac', 'redeliver', 'tick', NULL, '0 0 29 2 *', 'ACTIVE', '"redeliver"', NULL, false, NULL, NULL, 'dejabug', NULL, NULL, NULL);


INSERT INTO dbos.workflow_status VALUES ('0/digest-6213d81c9b68', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'b7645e4f26f245e98d04e300abee948d', 1798691637673, 1798691638383, '1', NULL, NULL, NULL, 1, 'upkeep', NULL, NULL, NULL, 1798691637764, NULL, 0, 'digest', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798691638383, 'null', NULL, NULL, false, 'dejabug', '32e76ed2-42b9-4ee1-a46c-443165f4a434', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0/redeliver-07ce1cfcbc17', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'b7645e4f26f245e98d04e300abee948d', 1798691637653, 1798691638484, '1', NULL, NULL, NULL, 1, 'upkeep', NULL, NULL, NULL, 1798691637764, NULL, 0, 'redeliver', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798691638484, 'null', NULL, NULL, false, 'dejabug', '23df9759-4a0e-4417-89dd-86250ebdbb62', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0/catch_up-6a3f2b4545f5', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'b7645e4f26f245e98d04e300abee948d', 1798691637661, 1798691638511, '1', NULL, NULL, NULL, 1, 'upkeep', NULL, NULL, NULL, 1798691637764, NULL, 0, 'catch_up', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798691638511, 'null', NULL, NULL, false, 'dejabug', 'd7239642-69f3-4e3b-8c02-93821ed3a63e', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0/prune-e81fa1babf82', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'b7645e4f26f245e98d04e300abee948d', 1798691637662, 1798691638743, '1', NULL, NULL, NULL, 1, 'upkeep', NULL, NULL, NULL, 1798691637764, NULL, 0, 'prune', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798691638743, 'null', NULL, NULL, false, 'dejabug', '2ab0a573-9ec8-4a97-8203-24f22c5269c3', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0/5000000193/digest-6767b2829f9b', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'b7645e4f26f245e98d04e300abee948d', 1798691638278, 1798691639216, '1', NULL, NULL, NULL, 1, 'history', NULL, NULL, NULL, 1798691638511, NULL, 0, '5000000193#0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798691639216, 'null', NULL, NULL, false, 'dejabug', '12ea7f41-3afa-430c-8925-44c90849f002', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/5000000179/9/issue-3097609f097a', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '37b0c463971745d9b0449ffa960c1d48', 1798691632373, 1798691633437, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798691632517, NULL, 0, '5000000179#9', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798691633437, 'null', NULL, NULL, false, 'dejabug', 'e30c4553-84af-42df-a641-79bcdce4428d', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/catch_up-377bf747bc5a', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'b7645e4f26f245e98d04e300abee948d', 1798691638345, 1798691639433, '1', NULL, NULL, NULL, 1, 'upkeep', NULL, NULL, NULL, 1798691638621, NULL, 0, 'installation 5000000178', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798691639433, 'null', NULL, NULL, false, 'dejabug', 'a4d0a7c2-834d-4628-b586-9d321a2e04e1', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/5000000179/digest-b4405155a344', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'b7645e4f26f245e98d04e300abee948d', 1798691638241, 1798691639976, '1', NULL, NULL, NULL, 1, 'history', NULL, NULL, NULL, 1798691638511, NULL, 0, '5000000179#0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798691639976, 'null', NULL, NULL, false, 'dejabug', '631cb8d1-dd4d-4567-bbd9-c35780c05de4', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/5000000193/sync_related-0874fedf8731', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'b7645e4f26f245e98d04e300abee948d', 1798691639378, 1798691640548, '1', NULL, NULL, NULL, 1, 'history', NULL, NULL, NULL, 1798691639521, NULL, 0, '5000000193#0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798691640548, 'null', NULL, NULL, false, 'dejabug', '2b8b5f16-7bfe-4b41-9d3b-5c99f30c2777', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/5000000193/digest-e7f3b788f546', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'b7645e4f26f245e98d04e300abee948d', 1798691640475, 1798691641101, '1', NULL, NULL, NULL, 1, 'history', NULL, NULL, NULL, 1798691640708, NULL, 0, '5000000193#0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798691641101, 'null', NULL, NULL, false, 'dejabug', 'a398023a-f76a-46bf-9ca2-d9188efcefc1', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/5000000179/sync-070390249414', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'b7645e4f26f245e98d04e300abee948d', 1798691639181, 1798691641278, '1', NULL, NULL, NULL, 1, 'history', NULL, NULL, NULL, 1798691640099, NULL, 0, '5000000179#0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798691641278, 'null', NULL, NULL, false, 'dejabug', '41f22287-e18e-479b-8a2d-b78a2cea405b', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/5000000179/feedback-f5c14635e4f2', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'b7645e4f26f245e98d04e300abee948d', 1798691639411, 1798691641863, '1', NULL, NULL, NULL, 1, 'history', NULL, NULL, NULL, 1798691641337, NULL, 0, '5000000179#0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798691641863, 'null', NULL, NULL, false, 'dejabug', 'e757d99c-5457-4277-b50b-2f17f0a7f639', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/5000000179/digest-07f9395bb5be', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'b7645e4f26f245e98d04e300abee948d', 1798691641231, 1798691642499, '1', NULL, NULL, NULL, 1, 'history', NULL, NULL, NULL, 1798691641941, NULL, 0, '5000000179#0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798691642499, 'null', NULL, NULL, false, 'dejabug', 'a359972d-a465-46eb-ab25-00a9c1e15a3e', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/5000000179/18/issue-b6695da1792d', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'b7645e4f26f245e98d04e300abee948d', 1798691642639, 1798691643016, '1', NULL, NULL, NULL, 1, 'updates', NULL, NULL, NULL, 1798691642748, NULL, 0, '5000000179', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798691643016, 'null', NULL, NULL, false, 'dejabug', '670c64e0-3051-400e-84f9-69bac2520ff5', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/5000000179/7/issue-5f588232cd82', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798691643851, 1798691643851, '1', NULL, NULL, NULL, 0, 'issues', NULL, NULL, NULL, NULL, NULL, 0, '5000000179#7', NULL, NULL, NULL, 'portable_json', 1798691683964, false, false, NULL, 'null', NULL, NULL, false, 'dejabug', '6bf77efc-11b5-4a84-b132-3d281940c326', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/5000000179/7/issue-86273c5795db', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'b7645e4f26f245e98d04e300abee948d', 1798691642700, 1798691643914, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798691642855, NULL, 0, '5000000179#7', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798691643914, 'null', NULL, NULL, false, 'dejabug', 'b4761477-5718-4bb0-b51e-8b5103c38d8e', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/5000000179/18/issue-11477a37a650', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'b7645e4f26f245e98d04e300abee948d', 1798691642957, 1798691644442, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798691643168, NULL, 0, '5000000179#18', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798691644442, 'null', NULL, NULL, false, 'dejabug', '3f05e02a-ad05-409c-ae80-88e03a58ff8d', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/5000000179/17/follow_up-cba06b29604d', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'b7645e4f26f245e98d04e300abee948d', 1798691644402, 1798691645431, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798691644511, NULL, 0, '5000000179#17', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798691645431, 'null', NULL, NULL, false, 'dejabug', '05ce0c8f-7a60-4473-a943-f8dc5090e360', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/5000000179/16/follow_up-a65e542cef34', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798691645484, 1798691645484, '1', NULL, NULL, NULL, 0, 'issues', NULL, NULL, NULL, NULL, NULL, 0, '5000000179#16', NULL, NULL, NULL, 'portable_json', 1798691688398, false, false, NULL, 'null', NULL, NULL, false, 'dejabug', '4594c539-29f4-4b0a-80ac-8ca60140d348', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/5000000179/16/follow_up-3004a6548dc6', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'b7645e4f26f245e98d04e300abee948d', 1798691644390, 1798691645509, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798691644511, NULL, 0, '5000000179#16', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798691645509, 'null', NULL, NULL, false, 'dejabug', 'c619661d-12be-4151-921f-e1fbea7ae56a', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/5000000179/8/issue-e6d67fa31e9a', 'PENDING', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'b7645e4f26f245e98d04e300abee948d', 1798691645566, 1798691645662, '1', NULL, NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1798691645662, NULL, 0, '5000000179#8', NULL, 'c9cf3c7f-e099-409d-af11-6ec1cb52ac0b', NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'dejabug', '54579126-5243-47f2-ab0d-df36d45f62e9', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/5000000179/8/5000000277/command-c7f29528cb88', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798691645892, 1798691645892, '1', NULL, NULL, NULL, 0, 'issues', NULL, NULL, NULL, NULL, NULL, 0, '5000000179#8', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'dejabug', 'f1be291f-36ab-4c00-b747-9adab03d33ca', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/5000000179/19/5000000279/command-50b90dab4703', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798691646088, 1798691646088, '1', NULL, NULL, NULL, 0, 'issues', NULL, NULL, NULL, NULL, NULL, 0, '5000000179#19', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'dejabug', '5e5f66f0-be4f-4602-9592-fb4edcd9cecc', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/5000000179/20/forget-0d09d9beb276', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798691646101, 1798691646101, '1', NULL, NULL, NULL, 0, 'issues', NULL, NULL, NULL, NULL, NULL, 0, '5000000179#20', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'dejabug', 'b760bd34-06ca-4311-b492-1f8aaa999e04', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/5000000179/21/5000000264/forget-9689b37089e3', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798691646109, 1798691646109, '1', NULL, NULL, NULL, 0, 'issues', NULL, NULL, NULL, NULL, NULL, 0, '5000000179#21', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'dejabug', '6ea15140-4798-4b28-8ec6-ac084fe36950', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/5000000179/21/issue-28d370f21606', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798691646115, 1798691646115, '1', NULL, NULL, NULL, 0, 'issues', NULL, NULL, NULL, NULL, NULL, 0, '5000000179#21', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'dejabug', '0b8c94c6-95a7-4e0f-ae99-0951bd6fd779', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/5000000179/22/issue-8aaa75b41bc6', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798691646120, 1798691646120, '1', NULL, NULL, NULL, 0, 'updates', NULL, NULL, NULL, NULL, NULL, 0, '5000000179', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'dejabug', 'b36a797c-184b-4af0-9012-6b33b560e711', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/5000000179/sync-40121895960b', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798691646132, 1798691646132, '1', NULL, NULL, NULL, 0, 'history', NULL, NULL, NULL, NULL, NULL, 0, '5000000179#0', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'dejabug', '8769de99-0b41-4d12-9851-ead105b7b992', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/installation-6cba1cb9f148', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798691646143, 1798691646143, '1', NULL, NULL, NULL, 0, 'upkeep', NULL, NULL, NULL, NULL, NULL, 0, 'installation 5000000178', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'dejabug', '286ad833-6c61-4a71-b9b7-568d83a89599', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/catch_up-3d7c9f1ac552', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798691646151, 1798691646151, '1', NULL, NULL, NULL, 0, 'upkeep', NULL, NULL, NULL, NULL, NULL, 0, 'installation 5000000178', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'dejabug', 'c569910c-fd3c-4c0e-b862-e01e523796ab', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/5000000193/sync_related-35fd6e817bf3', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798691646166, 1798691646166, '1', NULL, NULL, NULL, 0, 'history', NULL, NULL, NULL, NULL, NULL, 0, '5000000193#0', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'dejabug', '60384575-588a-4c08-a900-fd93cf9d58b5', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/5000000179/feedback-c21b5a4086f6', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798691646169, 1798691646169, '1', NULL, NULL, NULL, 0, 'history', NULL, NULL, NULL, NULL, NULL, 0, '5000000179#0', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'dejabug', '1d3a06fc-9384-42dd-9cf3-d9275e56d392', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000178/5000000179/digest-607819631f76', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798691646179, 1798691646179, '1', NULL, NULL, NULL, 0, 'history', NULL, NULL, NULL, NULL, NULL, 0, '5000000179#0', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'dejabug', '0d13c634-8f7d-4f31-848c-10b4abd1fabc', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0/redeliver-62a512352b0b', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798691646187, 1798691646187, '1', NULL, NULL, NULL, 0, 'upkeep', NULL, NULL, NULL, NULL, NULL, 0, 'redeliver', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'dejabug', '94f61fc8-8e38-465e-93b5-8e14d59b53d0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0/prune-77acdf7f6fc1', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798691646200, 1798691646200, '1', NULL, NULL, NULL, 0, 'upkeep', NULL, NULL, NULL, NULL, NULL, 0, 'prune', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'dejabug', '0d3b0492-2800-4e18-bb00-48ad3b3c0e67', NULL, NULL, NULL, NULL, NULL);


INSERT INTO public.bookmarks VALUES ('checked', '2026-12-31 04:33:58.341584');
INSERT INTO public.bookmarks VALUES ('deliveries', '2026-12-31 04:33:58.027288');


INSERT INTO public.command_times VALUES ('maintainer', '2026-12-31 04:33:31.640611');
INSERT INTO public.command_times VALUES ('maintainer', '2026-12-31 04:33:37.886418');
INSERT INTO public.command_times VALUES ('maintainer', '2026-12-31 04:33:39.506822');
INSERT INTO public.command_times VALUES ('user17', '2026-12-31 04:33:43.940736');


INSERT INTO public.commands VALUES (5000000179, 5, 5000000207, true, '6fbf58fd45394e48');
INSERT INTO public.commands VALUES (5000000179, 12, 5000000231, true, '49dbac3186a3f42a');
INSERT INTO public.commands VALUES (5000000179, 13, 5000000239, true, '0445df31f5521960');
INSERT INTO public.commands VALUES (5000000179, 17, 5000000252, true, 'bba08fd6d212acf0');


INSERT INTO public.comments VALUES (5000000179, 5000000185, 1, 0, 'maintainer', 'MEMBER', false, '2026-12-02 04:33:21', '2026-12-31 04:33:24.923508', 'Try `--disable-radix-cache`.', false);
INSERT INTO public.comments VALUES (5000000179, 5000000186, 1, 1, 'olga', 'NONE', false, '2026-12-03 04:33:21', '2026-12-31 04:33:54.277292', 'That worked, thanks! 谢谢', false);
INSERT INTO public.comments VALUES (5000000179, 5000000207, 5, 1, 'maintainer', 'NONE', false, '2026-12-31 04:33:31', '2026-12-31 04:34:01.011353', '/triage dismiss', false);
INSERT INTO public.comments VALUES (5000000179, 5000000231, 12, 1, 'maintainer', 'NONE', false, '2026-12-31 04:33:37', '2026-12-31 04:34:01.011353', '/triage same #2', false);
INSERT INTO public.comments VALUES (5000000179, 5000000239, 13, 1, 'maintainer', 'NONE', false, '2026-12-31 04:33:39', '2026-12-31 04:34:01.011353', '/triage known Start with --no-quota until 0.6.', false);
INSERT INTO public.comments VALUES (5000000179, 5000000252, 17, 1, 'user17', 'NONE', false, '2026-12-31 04:33:43', '2026-12-31 04:34:04.848237', '/triage not #15 #16', false);


INSERT INTO public.dejabug_version VALUES ('0007');


INSERT INTO public.deleted_comments VALUES (5000000179, 5000000225);


INSERT INTO public.digests VALUES (5000000193, 1, '3-3-9711bae83d4afc87-none', '\xdb0100005b22627567222c5b5d2c2234393234623530656237623433336538222c22636f6465632e6572726f72732e566172696e744572726f723a20636f6e74696e756174696f6e206269742072756e7320706173742074686520666f6f746572222c5b5d2c7b227469746c65223a5b5b33303135353239343233353432363831372c335d5d2c2270726f7365223a5b5b33303135353239343233353432363831372c31305d5d2c227061697273223a5b5b33303135353239343233353432363831372c385d5d2c226e616d6573223a5b5b33303135353239343233353432363831372c32355d5d2c226572726f7273223a5b5b33303135353239343233353432363831372c31335d5d2c226d61726b73223a5b5b33303135353239343233353432363831372c325d5d2c226672616d6573223a5b5b33303135353239343233353432363831372c315d5d7d2c7b22617574686f72223a313131373735383935322c226b696e64223a3839383431363430342c2266696e6765727072696e74223a3133303032353431302c226d657373616765223a313436303339323936372c226572726f725f74797065223a333331313137343931332c227261697365645f696e223a323531383137343634312c2269735f74656c6c696e67223a317d5de5d45d3f65f58118866a3c75e5d45d3f65f58118866a3c75367acde271bcdd5d5bf9d88097a34557c0a4765087411450530531e209af641e7d20d51332c191624b2bec686c06322bc348e9adbd6968b74771fad6e5d45d3f29dbce2615baf3c3d2250182870ef08597a345571f7b3a8087411450530531e229ccca1b7e57636d3e2f8ecca0a9db4a10369f8cdc999dc48d1aa8e829d11af8faefca41468f29f6f6b414d16f3a57c4999b66b80c88b83bc7a5a4791d53513c367acde271bcdd5d5bf9d88097a34557c0a4765087411450530531e232c191624b2bec686c06322bc348e9adbd6968b74771fad6c207c00707d40b57b14b18960101010202020101010101010101010101010101010101010302020202020101010101010102010101010101010101010101010101010101010101010101');
INSERT INTO public.digests VALUES (5000000179, 1, '3-3-9711bae83d4afc87-none', '\x4e0200005b22627567222c5b5d2c2238396635356163616631623161336663222c2270616765722e6572726f72732e506167654c65616b4572726f723a20706167652034343137206973207374696c6c2070696e6e65642062792072657175657374203933222c5b5d2c7b227469746c65223a5b5b33303133333535303936333439303831372c345d5d2c2270726f7365223a5b5b33303133333535303936333439303831372c375d5d2c227061697273223a5b5b33303133333535303936333439303831372c385d5d2c226e616d6573223a5b5b33303133333535303936333439303831372c32395d5d2c227375626a656374223a5b5b33303133333535303936333439303831372c315d5d2c226572726f7273223a5b5b33303133333535303936333439303831372c31325d5d2c226d61726b73223a5b5b33303133333535303936333439303831372c325d5d2c226672616d6573223a5b5b33303133333535303936333439303831372c325d5d2c22746872656164223a5b5b33303133353030303533313733303433312c345d2c5b33303133363435303038333139323833312c325d5d7d2c7b22617574686f72223a3333313732303335352c226b696e64223a3839383431363430342c2266696e6765727072696e74223a313433333537313430352c226d657373616765223a343131393730393732352c226572726f725f74797065223a313331333434373739392c227261697365645f696e223a323633333731343831342c226f776e5f6672616d65223a323633333731343831342c2269735f74656c6c696e67223a317d5d20b60a145a7c2eb871bcdd5d8e8d1a8720b60a145a7c2eb871bcdd5d8e8d1a87bea34756f32d85b59f8f973b9e17684403be0637d03945521af93b46020cff2b7ce3b2ca507311d024a47b73257907be1eb20b0875e5742020b60a14bea34756e7e527e59f8f973b29ccca1b7e57636d3e2f8ecca0a9db4a10369f8cdc999dc48d1aa8e8e3d573577f30e50418ec3c46f6b414d13cfeb943541d900363394b7b86a991af8e8d1a87290fcc0579c101d6999b66b87ce660cf8c291e9d1d53513c257907be20b60a145a7c2eb871bcdd5dbea34756f32d85b59f8f973b9e17684403be0637020cff2b7ce3b2ca507311d024a47b734d9072551dc88df57e4cfb9cea2ea20fe8f77b4ce073d595c89e956316dbde8580684e53b20c9cc70201010106030302010101020201010101010104010104030303010101010202020301010201010102020101010101010102010101010101010101010101010101010101010101');
INSERT INTO public.digests VALUES (5000000179, 2, '3-3-9711bae83d4afc87-none', '\xc20000005b22646f6373222c5b5d2c6e756c6c2c6e756c6c2c5b5d2c7b227469746c65223a5b5b33303133353030303531343935333231382c335d5d2c2270726f7365223a5b5b33303133353030303531343935333231382c355d5d2c227061697273223a5b5b33303133353030303531343935333231382c335d5d2c226e616d6573223a5b5b33303133353030303531343935333231382c355d5d7d2c7b22617574686f72223a313131373735383935322c226b696e64223a313336343636373331397d5d768a69d887415733dc2514e6768a69d887415733dc2514e6c4bedb10f10559e1e18882a01c4fdfd3c6bdd8ed768a69d8e351e02ec5a045e5c4bedb10845455d101010102020201010101010101010101');
INSERT INTO public.digests VALUES (5000000179, 3, '3-3-9711bae83d4afc87-none', '\xe30000005b2266656174757265222c5b5d2c6e756c6c2c6e756c6c2c5b5b332c312c342c33303136333939313534343230313231392c66616c73655d5d2c7b227469746c65223a5b5b33303136333939313534343230313231392c335d5d2c2270726f7365223a5b5b33303136333939313534343230313231392c345d5d2c227061697273223a5b5b33303136333939313534343230313231392c325d5d2c226e616d6573223a5b5b33303136333939313534343230313231392c345d5d7d2c7b22617574686f72223a313036373632333335372c226b696e64223a3533343231333939307d5d73ec2d6620b60a148e8d1a8773ec2d6620b60a148e8d1a876047fa5928cc44134ccdef1b73ec2d6620b60a141eb20b08f54b1a1d01010102020201010101010101');
INSERT INTO public.digests VALUES (5000000179, 15, '3-3-9711bae83d4afc87-none', '\xf40100005b22627567222c5b5d2c2262306537376464383239346365626461222c2273686172642e6572726f72732e53686172644d61704572726f723a207265706c6963612072696e67206861732061206761702061667465722072657368617264696e67222c5b5d2c7b227469746c65223a5b5b33303134383034363437383131343833312c325d5d2c2270726f7365223a5b5b33303134383034363437383131343833312c395d5d2c227061697273223a5b5b33303134383034363437383131343833312c375d5d2c226e616d6573223a5b5b33303134383034363437383131343833312c32335d5d2c226572726f7273223a5b5b33303134383034363437383131343833312c31335d5d2c226d61726b73223a5b5b33303134383034363437383131343833312c325d5d2c226672616d6573223a5b5b33303134383034363437383131343833312c315d5d7d2c7b22617574686f72223a3333313732303335352c226b696e64223a3839383431363430342c2266696e6765727072696e74223a333836323237373931312c226d657373616765223a313932353432323836332c226572726f725f74797065223a3936303930313838322c227261697365645f696e223a343132373430353930382c226f776e5f6672616d65223a343132373430353930382c2269735f74656c6c696e67223a317d5d0d4597a424b4b5fa0d4597a424b4b5faccad0198bbaaad9371bcdd5de4b1e30576f5dc8f6d2f3a9e44da81e0ea0f925831b66ee7094c5f27f463d7ed2f20320784dcdc4da0f975583fb5527b6e9ef7275d348fb2e4b1e30576f5dc8f6d2f3a9eb020140629ccca1b7e57636d3e2f8ecca0a9db4a10369f8cdc999dc48d1aa8e8ccad0198faefca41468f29f6f6b414d18a464ca4999b66b80c88b83bc6d6b1f61d53513cccad0198bbaaad9371bcdd5de4b1e30576f5dc8f6d2f3a9e44da81e031b66ee7094c5f27f463d7ed2f20320784dcdc4da0f9755817af35e60f9fc372543703f6010102020101010101010101010101010101010103020202020101010101010102010101010101010101010101010101010101010101010101');
INSERT INTO public.digests VALUES (5000000179, 6, '3-3-9711bae83d4afc87-none', '\xf70100005b22627567222c5b5d2c2238396635356163616631623161336663222c2270616765722e6572726f72732e506167654c65616b4572726f723a20706167652034343137206973207374696c6c2070696e6e65642062792072657175657374203933222c5b5d2c7b227469746c65223a5b5b33303137373033373637353133343938322c345d5d2c2270726f7365223a5b5b33303137373033373637353133343938322c31335d5d2c227061697273223a5b5b33303137373033373637353133343938322c31345d5d2c226e616d6573223a5b5b33303137373033373637353133343938322c33345d5d2c226572726f7273223a5b5b33303137373033373637353133343938322c31325d5d2c226d61726b73223a5b5b33303137373033373637353133343938322c325d5d2c226672616d6573223a5b5b33303137373033373637353133343938322c325d5d7d2c7b22617574686f72223a3330353436373633382c226b696e64223a3839383431363430342c2266696e6765727072696e74223a313433333537313430352c226d657373616765223a343131393730393732352c226572726f725f74797065223a313331333434373739392c227261697365645f696e223a323633333731343831342c226f776e5f6672616d65223a323633333731343831342c2269735f74656c6c696e67223a317d5dbd90a432d7ff78398e8d1a8720b60a14bd90a432d7ff78398e8d1a8720b60a149cf4b6c51de4062544672a538f55799f5a7c2eb871bcdd5dbea34756f32d85b59f8f973b3d50f857716338b71af93b46631a94f550090d6948499e58933a9bf16b283b089e17684403be0637020cff2b7ce3b2ca507311d024a47b7318ec3c4683f080031eb20b0875e574209cf4b6c51de4062544672a53ef289666257907be20b60a14bea34756e7e527e59f8f973b29ccca1b7e57636d3e2f8ecca0a9db4a10369f8cdc999dc48d1aa8e8e3d573577f30e504f6b414d13cfeb943541d900363394b7b86a991af8e8d1a87290fcc0579c101d6999b66b87ce660cf8c291e9d1d53513c20b60a145a7c2eb871bcdd5dbea34756f32d85b59f8f973b9e17684403be0637020cff2b7ce3b2ca507311d024a47b734d9072551dc88df57e4cfb9cea2ea20f010101010303030501010101010101010102010201010101010101010101010302020201010101030403030301010101020202030102010101020201010101010102010101010101010101010101010101');
INSERT INTO public.digests VALUES (5000000179, 10, '3-3-9711bae83d4afc87-none', '\xf80100005b22627567222c5b5d2c2238396635356163616631623161336663222c2270616765722e6572726f72732e506167654c65616b4572726f723a20706167652034343137206973207374696c6c2070696e6e65642062792072657175657374203933222c5b5d2c7b227469746c65223a5b5b33303137373033373730383638393431382c345d5d2c2270726f7365223a5b5b33303137373033373730383638393431382c31335d5d2c227061697273223a5b5b33303137373033373730383638393431382c31345d5d2c226e616d6573223a5b5b33303137373033373730383638393431382c33345d5d2c226572726f7273223a5b5b33303137373033373730383638393431382c31325d5d2c226d61726b73223a5b5b33303137373033373730383638393431382c325d5d2c226672616d6573223a5b5b33303137373033373730383638393431382c325d5d7d2c7b22617574686f72223a343031353430313935312c226b696e64223a3839383431363430342c2266696e6765727072696e74223a313433333537313430352c226d657373616765223a343131393730393732352c226572726f725f74797065223a313331333434373739392c227261697365645f696e223a323633333731343831342c226f776e5f6672616d65223a323633333731343831342c2269735f74656c6c696e67223a317d5dbd90a432d7ff78398e8d1a8720b60a14bd90a432d7ff78398e8d1a8720b60a149cf4b6c51de4062544672a538f55799f5a7c2eb871bcdd5dbea34756f32d85b59f8f973b3d50f857716338b71af93b46631a94f550090d6948499e58933a9bf16b283b089e17684403be0637020cff2b7ce3b2ca507311d024a47b7318ec3c4683f080031eb20b0875e574209cf4b6c51de4062544672a53ef289666257907be20b60a14bea34756e7e527e59f8f973b29ccca1b7e57636d3e2f8ecca0a9db4a10369f8cdc999dc48d1aa8e8e3d573577f30e504f6b414d13cfeb943541d900363394b7b86a991af8e8d1a87290fcc0579c101d6999b66b87ce660cf8c291e9d1d53513c20b60a145a7c2eb871bcdd5dbea34756f32d85b59f8f973b9e17684403be0637020cff2b7ce3b2ca507311d024a47b734d9072551dc88df57e4cfb9cea2ea20f010101010303030501010101010101010102010201010101010101010101010302020201010101030403030301010101020202030102010101020201010101010102010101010101010101010101010101');
INSERT INTO public.digests VALUES (5000000179, 11, '3-3-9711bae83d4afc87-none', '\xf80100005b22627567222c5b5d2c2238396635356163616631623161336663222c2270616765722e6572726f72732e506167654c65616b4572726f723a20706167652034343137206973207374696c6c2070696e6e65642062792072657175657374203933222c5b5d2c7b227469746c65223a5b5b33303137373033373734323234333835312c345d5d2c2270726f7365223a5b5b33303137373033373734323234333835312c31335d5d2c227061697273223a5b5b33303137373033373734323234333835312c31345d5d2c226e616d6573223a5b5b33303137373033373734323234333835312c33345d5d2c226572726f7273223a5b5b33303137373033373734323234333835312c31325d5d2c226d61726b73223a5b5b33303137373033373734323234333835312c325d5d2c226672616d6573223a5b5b33303137373033373734323234333835312c325d5d7d2c7b22617574686f72223a323535353435323233332c226b696e64223a3839383431363430342c2266696e6765727072696e74223a313433333537313430352c226d657373616765223a343131393730393732352c226572726f725f74797065223a313331333434373739392c227261697365645f696e223a323633333731343831342c226f776e5f6672616d65223a323633333731343831342c2269735f74656c6c696e67223a317d5dbd90a432d7ff78398e8d1a8720b60a14bd90a432d7ff78398e8d1a8720b60a149cf4b6c51de4062544672a538f55799f5a7c2eb871bcdd5dbea34756f32d85b59f8f973b3d50f857716338b71af93b46631a94f550090d6948499e58933a9bf16b283b089e17684403be0637020cff2b7ce3b2ca507311d024a47b7318ec3c4683f080031eb20b0875e574209cf4b6c51de4062544672a53ef289666257907be20b60a14bea34756e7e527e59f8f973b29ccca1b7e57636d3e2f8ecca0a9db4a10369f8cdc999dc48d1aa8e8e3d573577f30e504f6b414d13cfeb943541d900363394b7b86a991af8e8d1a87290fcc0579c101d6999b66b87ce660cf8c291e9d1d53513c20b60a145a7c2eb871bcdd5dbea34756f32d85b59f8f973b9e17684403be0637020cff2b7ce3b2ca507311d024a47b734d9072551dc88df57e4cfb9cea2ea20f010101010303030501010101010101010102010201010101010101010101010302020201010101030403030301010101020202030102010101020201010101010102010101010101010101010101010101');
INSERT INTO public.digests VALUES (5000000179, 20, '3-3-9711bae83d4afc87-none', '\xc40000005b2266656174757265222c5b5d2c6e756c6c2c6e756c6c2c5b5d2c7b227469746c65223a5b5b33303137373033373932363739333233362c315d5d2c2270726f7365223a5b5b33303137373033373932363739333233362c335d5d2c227061697273223a5b5b33303137373033373932363739333233362c315d5d2c226e616d6573223a5b5b33303137373033373932363739333233362c335d5d7d2c7b22617574686f72223a333239363432363031322c226b696e64223a3533343231333939307d5d223947a8223947a8067e235e9b1684f51425dce9877c123a404933f2098e39810102010101010101');
INSERT INTO public.digests VALUES (5000000179, 22, '3-3-9711bae83d4afc87-none', '\xa30000005b2266656174757265222c5b5d2c6e756c6c2c6e756c6c2c5b5d2c7b2270726f7365223a5b5b33303137373033373937373132343838362c325d5d2c227061697273223a5b5b33303137373033373937373132343838362c315d5d2c226e616d6573223a5b5b33303137373033373937373132343838362c325d5d7d2c7b22617574686f72223a3731323331373233322c226b696e64223a3533343231333939307d5d937f062e7044346829fdde608a0b2672704434680101010101');
INSERT INTO public.digests VALUES (5000000179, 4, '3-3-9711bae83d4afc87-none', '\xa40200005b22627567222c5b5d2c2238396635356163616631623161336663222c2270616765722e6572726f72732e506167654c65616b4572726f723a20706167652034343137206973207374696c6c2070696e6e65642062792072657175657374203933222c5b5d2c7b227469746c65223a5b5b33303137373033373539313234383930302c345d5d2c2270726f7365223a5b5b33303137373033373539313234383930302c31385d5d2c227061697273223a5b5b33303137373033373539313234383930302c31395d5d2c226e616d6573223a5b5b33303137373033373539313234383930302c34365d5d2c22636f6465223a5b5b33303137373033373539313234383930302c385d5d2c226572726f7273223a5b5b33303137373033373539313234383930302c31325d5d2c226d61726b73223a5b5b33303137373033373539313234383930302c325d5d2c226672616d6573223a5b5b33303137373033373539313234383930302c325d5d2c226d6f64656c73223a5b5b33303137373033373539313234383930302c335d5d2c227365747570223a5b5b33303137373033373539313234383930302c355d5d7d2c7b22617574686f72223a343233313735343230322c226b696e64223a3839383431363430342c2266616d696c79223a313335343237343736312c226861726477617265223a313932363532393230332c2276657273696f6e223a333232343435343736372c226861735f636f6465223a312c2266696e6765727072696e74223a313433333537313430352c226d657373616765223a343131393730393732352c226572726f725f74797065223a313331333434373739392c227261697365645f696e223a323633333731343831342c226f776e5f6672616d65223a323633333731343831342c2269735f74656c6c696e67223a317d5dbd90a432d7ff78398e8d1a8720b60a14bd90a432d7ff78398e8d1a8720b60a149cf4b6c51de4062544672a538f55799f80684e532142332f510ad31660cd4d105ff66f785a7c2eb871bcdd5dbea34756f32d85b59f8f973b3d50f857716338b71af93b46631a94f550090d6948499e58933a9bf16b283b08440308af3f79888ff1d2d359186fd31ef63bc64d9e17684403be0637020cff2b7ce3b2ca507311d024a47b7318ec3c4683f080031eb20b0875e574209cf4b6c51de4062544672a53ef2896664302e5f62142332ffc524669257907be20b60a14bea34756e7e527e59f8f973bb8b8d4a446cf49b8ef2e2b0756244330e8a703263ebac405ec86464931df8f5a29ccca1b7e57636d3e2f8ecca0a9db4a10369f8cdc999dc48d1aa8e8e3d573577f30e504f6b414d13cfeb943541d900363394b7b86a991af8e8d1a87290fcc0579c101d6999b66b87ce660cf8c291e9d1d53513cb85072696290f80e37a06638c4bceb6b41785fd8e0dad049130c2ec8a5f5bbcc30a44af820b60a145a7c2eb871bcdd5dbea34756f32d85b59f8f973b9e17684403be0637020cff2b7ce3b2ca507311d024a47b734d9072551dc88df57e4cfb9cea2ea20f697cb5f8c997b85070aefaf50072051dfc3ace97a204350fd99b7d765f3fea490101010103030305010101010101010101010101010102010201010101010101010101010101010101030202020101010101010203040303030201010101010101010101010202020301020101010202010101010101010101010101010101020101010101010101010101010101010101010101010101');
INSERT INTO public.digests VALUES (5000000179, 5, '3-3-9711bae83d4afc87-none', '\x190200005b22627567222c5b5d2c2238396635356163616631623161336663222c2270616765722e6572726f72732e506167654c65616b4572726f723a20706167652034343137206973207374696c6c2070696e6e65642062792072657175657374203933222c5b5d2c7b227469746c65223a5b5b33303137373033373634313538303534392c345d5d2c2270726f7365223a5b5b33303137373033373634313538303534392c31335d5d2c227061697273223a5b5b33303137373033373634313538303534392c31345d5d2c226e616d6573223a5b5b33303137373033373634313538303534392c33345d5d2c226572726f7273223a5b5b33303137373033373634313538303534392c31325d5d2c226d61726b73223a5b5b33303137373033373634313538303534392c325d5d2c226672616d6573223a5b5b33303137373033373634313538303534392c325d5d2c22746872656164223a5b5b33303137373033373639313931323139312c325d5d7d2c7b22617574686f72223a323333353938313930302c226b696e64223a3839383431363430342c2266696e6765727072696e74223a313433333537313430352c226d657373616765223a343131393730393732352c226572726f725f74797065223a313331333434373739392c227261697365645f696e223a323633333731343831342c226f776e5f6672616d65223a323633333731343831342c2269735f74656c6c696e67223a317d5dbd90a432d7ff78398e8d1a8720b60a14bd90a432d7ff78398e8d1a8720b60a149cf4b6c51de4062544672a538f55799f5a7c2eb871bcdd5dbea34756f32d85b59f8f973b3d50f857716338b71af93b46631a94f550090d6948499e58933a9bf16b283b089e17684403be0637020cff2b7ce3b2ca507311d024a47b7318ec3c4683f080031eb20b0875e574209cf4b6c51de4062544672a53ef289666257907be20b60a14bea34756e7e527e59f8f973b29ccca1b7e57636d3e2f8ecca0a9db4a10369f8cdc999dc48d1aa8e8e3d573577f30e504f6b414d13cfeb943541d900363394b7b86a991af8e8d1a87290fcc0579c101d6999b66b87ce660cf8c291e9d1d53513c20b60a145a7c2eb871bcdd5dbea34756f32d85b59f8f973b9e17684403be0637020cff2b7ce3b2ca507311d024a47b734d9072551dc88df57e4cfb9cea2ea20fc7a64830b78770e30101010103030305010101010101010101020102010101010101010101010103020202010101010304030303010101010202020301020101010202010101010101020101010101010101010101010101010101');
INSERT INTO public.digests VALUES (5000000179, 7, '3-3-9711bae83d4afc87-none', '\xf80100005b22627567222c5b5d2c2238396635356163616631623161336663222c2270616765722e6572726f72732e506167654c65616b4572726f723a20706167652034343137206973207374696c6c2070696e6e65642062792072657175657374203933222c5b5d2c7b227469746c65223a5b5b33303137343133383839303937373238372c345d5d2c2270726f7365223a5b5b33303137343133383839303937373238372c31335d5d2c227061697273223a5b5b33303137343133383839303937373238372c31345d5d2c226e616d6573223a5b5b33303137343133383839303937373238372c33345d5d2c226572726f7273223a5b5b33303137343133383839303937373238372c31325d5d2c226d61726b73223a5b5b33303137343133383839303937373238372c325d5d2c226672616d6573223a5b5b33303137343133383839303937373238372c325d5d7d2c7b22617574686f72223a323030363933373537302c226b696e64223a3839383431363430342c2266696e6765727072696e74223a313433333537313430352c226d657373616765223a343131393730393732352c226572726f725f74797065223a313331333434373739392c227261697365645f696e223a323633333731343831342c226f776e5f6672616d65223a323633333731343831342c2269735f74656c6c696e67223a317d5dbd90a432d7ff78398e8d1a8720b60a14bd90a432d7ff78398e8d1a8720b60a149cf4b6c51de4062544672a538f55799f5a7c2eb871bcdd5dbea34756f32d85b59f8f973b3d50f857716338b71af93b46631a94f550090d6948499e58933a9bf16b283b089e17684403be0637020cff2b7ce3b2ca507311d024a47b7318ec3c4683f080031eb20b0875e574209cf4b6c51de4062544672a53ef289666257907be20b60a14bea34756e7e527e59f8f973b29ccca1b7e57636d3e2f8ecca0a9db4a10369f8cdc999dc48d1aa8e8e3d573577f30e504f6b414d13cfeb943541d900363394b7b86a991af8e8d1a87290fcc0579c101d6999b66b87ce660cf8c291e9d1d53513c20b60a145a7c2eb871bcdd5dbea34756f32d85b59f8f973b9e17684403be0637020cff2b7ce3b2ca507311d024a47b734d9072551dc88df57e4cfb9cea2ea20f010101010303030501010101010101010102010201010101010101010101010302020201010101030403030301010101020202030102010101020201010101010102010101010101010101010101010101');
INSERT INTO public.digests VALUES (5000000179, 8, '3-3-9711bae83d4afc87-none', '\xf80100005b22627567222c5b5d2c2238396635356163616631623161336663222c2270616765722e6572726f72732e506167654c65616b4572726f723a20706167652034343137206973207374696c6c2070696e6e65642062792072657175657374203933222c5b5d2c7b227469746c65223a5b5b33303137343133383839303937373238382c345d5d2c2270726f7365223a5b5b33303137343133383839303937373238382c31335d5d2c227061697273223a5b5b33303137343133383839303937373238382c31345d5d2c226e616d6573223a5b5b33303137343133383839303937373238382c33345d5d2c226572726f7273223a5b5b33303137343133383839303937373238382c31325d5d2c226d61726b73223a5b5b33303137343133383839303937373238382c325d5d2c226672616d6573223a5b5b33303137343133383839303937373238382c325d5d7d2c7b22617574686f72223a323030363933373537302c226b696e64223a3839383431363430342c2266696e6765727072696e74223a313433333537313430352c226d657373616765223a343131393730393732352c226572726f725f74797065223a313331333434373739392c227261697365645f696e223a323633333731343831342c226f776e5f6672616d65223a323633333731343831342c2269735f74656c6c696e67223a317d5dbd90a432d7ff78398e8d1a8720b60a14bd90a432d7ff78398e8d1a8720b60a149cf4b6c51de4062544672a538f55799f5a7c2eb871bcdd5dbea34756f32d85b59f8f973b3d50f857716338b71af93b46631a94f550090d6948499e58933a9bf16b283b089e17684403be0637020cff2b7ce3b2ca507311d024a47b7318ec3c4683f080031eb20b0875e574209cf4b6c51de4062544672a53ef289666257907be20b60a14bea34756e7e527e59f8f973b29ccca1b7e57636d3e2f8ecca0a9db4a10369f8cdc999dc48d1aa8e8e3d573577f30e504f6b414d13cfeb943541d900363394b7b86a991af8e8d1a87290fcc0579c101d6999b66b87ce660cf8c291e9d1d53513c20b60a145a7c2eb871bcdd5dbea34756f32d85b59f8f973b9e17684403be0637020cff2b7ce3b2ca507311d024a47b734d9072551dc88df57e4cfb9cea2ea20f010101010303030501010101010101010102010201010101010101010101010302020201010101030403030301010101020202030102010101020201010101010102010101010101010101010101010101');
INSERT INTO public.digests VALUES (5000000179, 9, '3-3-9711bae83d4afc87-none', '\xf80100005b22627567222c5b5d2c2238396635356163616631623161336663222c2270616765722e6572726f72732e506167654c65616b4572726f723a20706167652034343137206973207374696c6c2070696e6e65642062792072657175657374203933222c5b5d2c7b227469746c65223a5b5b33303137343133383839303937373238392c345d5d2c2270726f7365223a5b5b33303137343133383839303937373238392c31335d5d2c227061697273223a5b5b33303137343133383839303937373238392c31345d5d2c226e616d6573223a5b5b33303137343133383839303937373238392c33345d5d2c226572726f7273223a5b5b33303137343133383839303937373238392c31325d5d2c226d61726b73223a5b5b33303137343133383839303937373238392c325d5d2c226672616d6573223a5b5b33303137343133383839303937373238392c325d5d7d2c7b22617574686f72223a323030363933373537302c226b696e64223a3839383431363430342c2266696e6765727072696e74223a313433333537313430352c226d657373616765223a343131393730393732352c226572726f725f74797065223a313331333434373739392c227261697365645f696e223a323633333731343831342c226f776e5f6672616d65223a323633333731343831342c2269735f74656c6c696e67223a317d5dbd90a432d7ff78398e8d1a8720b60a14bd90a432d7ff78398e8d1a8720b60a149cf4b6c51de4062544672a538f55799f5a7c2eb871bcdd5dbea34756f32d85b59f8f973b3d50f857716338b71af93b46631a94f550090d6948499e58933a9bf16b283b089e17684403be0637020cff2b7ce3b2ca507311d024a47b7318ec3c4683f080031eb20b0875e574209cf4b6c51de4062544672a53ef289666257907be20b60a14bea34756e7e527e59f8f973b29ccca1b7e57636d3e2f8ecca0a9db4a10369f8cdc999dc48d1aa8e8e3d573577f30e504f6b414d13cfeb943541d900363394b7b86a991af8e8d1a87290fcc0579c101d6999b66b87ce660cf8c291e9d1d53513c20b60a145a7c2eb871bcdd5dbea34756f32d85b59f8f973b9e17684403be0637020cff2b7ce3b2ca507311d024a47b734d9072551dc88df57e4cfb9cea2ea20f010101010303030501010101010101010102010201010101010101010101010302020201010101030403030301010101020202030102010101020201010101010102010101010101010101010101010101');
INSERT INTO public.digests VALUES (5000000179, 12, '3-3-9711bae83d4afc87-none', '\xe50000005b227175657374696f6e222c5b5d2c6e756c6c2c6e756c6c2c5b5d2c7b227469746c65223a5b5b33303137373033373737353739383238342c345d5d2c2270726f7365223a5b5b33303137373033373737353739383238342c385d5d2c227061697273223a5b5b33303137373033373737353739383238342c365d5d2c226e616d6573223a5b5b33303137373033373737353739383238342c385d5d2c22746872656164223a5b5b33303137373033373739323537353438372c325d5d7d2c7b22617574686f72223a32323536333537312c226b696e64223a333036393635393437307d5d139a8ee41f1271ea4bccb19462eeef72139a8ee41f1271ea4bccb19462eeef72aeab0e84bbd5249f3c102f040610b68edced09247d16a58b4c7b0d14081d8fb97e1f889d6e04fa12139a8ee41f1271ea4bccb19462eeef724036eb11bbd5249f3c102f040610b68e44f150fcb78770e301010101020202020101010101010101010101010101010101010101');
INSERT INTO public.digests VALUES (5000000179, 13, '3-3-9711bae83d4afc87-none', '\x070200005b22627567222c5b5d2c2233343934376539336439633364306136222c2271756f74612e6572726f72732e51756f74614c6f636b4572726f723a2074656e616e74206c65646765722069732068656c64207477696365222c5b5d2c7b227469746c65223a5b5b33303134383034363437383131343832392c345d5d2c2270726f7365223a5b5b33303134383034363437383131343832392c395d5d2c227061697273223a5b5b33303134383034363437383131343832392c395d5d2c226e616d6573223a5b5b33303134383034363437383131343832392c32355d5d2c226572726f7273223a5b5b33303134383034363437383131343832392c31335d5d2c226d61726b73223a5b5b33303134383034363437383131343832392c325d5d2c226672616d6573223a5b5b33303134383034363437383131343832392c315d5d2c22746872656164223a5b5b33303137373033373832363132393931392c365d5d7d2c7b22617574686f72223a3333313732303335352c226b696e64223a3839383431363430342c2266696e6765727072696e74223a313334373433383936362c226d657373616765223a333937313933383135302c226572726f725f74797065223a313433303433333339322c227261697365645f696e223a33353535383737332c226f776e5f6672616d65223a33353535383737332c2269735f74656c6c696e67223a317d5d62c4594e0e9b8f8734a81069996deab962c4594e0e9b8f8734a81069996deab9ed0f1c6c71bcdd5dbca47bc0d1885d122b749608c3b662b6c4256d042a6c53118cf17bf5e0330de025e75fc22760f0fb6cb49ab01bb3eb06bb96fcb80e9b8f8734a81069996deab90f7b16db62c4594ebca47bc0d1885d122b74960829ccca1b7e57636d3e2f8ecca0a9db4a10369f8cdc999dc48d1aa8e8ed0f1c6cfaefca41468f29f6f6b414d1abe45150999b66b80c88b83b2899a73f1d53513ced0f1c6c0e9b8f8771bcdd5d62c4594ebca47bc0d1885d122b7496088cf17bf5e0330de025e75fc22760f0fb6cb49ab01bb3eb067649505066f7beec75951e02021ec67a1f28aa67ed0f1c6c8f55799fb78770e383252a8f010101010303020201010101010101010101010101010101010103020202020101010101010102010101010101010101010101010101010101010101010101010101010101');
INSERT INTO public.digests VALUES (5000000179, 14, '3-3-9711bae83d4afc87-none', '\xe70100005b22627567222c5b5d2c2233343934376539336439633364306136222c2271756f74612e6572726f72732e51756f74614c6f636b4572726f723a2074656e616e74206c65646765722069732068656c64207477696365222c5b5d2c7b227469746c65223a5b5b33303137373033373739323537353530322c345d5d2c2270726f7365223a5b5b33303137373033373739323537353530322c395d5d2c227061697273223a5b5b33303137373033373739323537353530322c395d5d2c226e616d6573223a5b5b33303137373033373739323537353530322c32355d5d2c226572726f7273223a5b5b33303137373033373739323537353530322c31335d5d2c226d61726b73223a5b5b33303137373033373739323537353530322c325d5d2c226672616d6573223a5b5b33303137373033373739323537353530322c315d5d7d2c7b22617574686f72223a333839363234323131382c226b696e64223a3839383431363430342c2266696e6765727072696e74223a313334373433383936362c226d657373616765223a333937313933383135302c226572726f725f74797065223a313433303433333339322c227261697365645f696e223a33353535383737332c226f776e5f6672616d65223a33353535383737332c2269735f74656c6c696e67223a317d5d62c4594e0e9b8f8734a81069996deab962c4594e0e9b8f8734a81069996deab9ed0f1c6c71bcdd5dbca47bc0d1885d122b749608c3b662b6c4256d042a6c53118cf17bf5e0330de025e75fc22760f0fb6cb49ab01bb3eb06bb96fcb80e9b8f8734a81069996deab90f7b16db62c4594ebca47bc0d1885d122b74960829ccca1b7e57636d3e2f8ecca0a9db4a10369f8cdc999dc48d1aa8e8ed0f1c6cfaefca41468f29f6f6b414d1abe45150999b66b80c88b83b2899a73f1d53513ced0f1c6c0e9b8f8771bcdd5d62c4594ebca47bc0d1885d122b7496088cf17bf5e0330de025e75fc22760f0fb6cb49ab01bb3eb067649505066f7beec75951e02010101010303020201010101010101010101010101010101010103020202020101010101010102010101010101010101010101010101010101010101010101');
INSERT INTO public.digests VALUES (5000000179, 16, '3-3-9711bae83d4afc87-none', '\xf40100005b22627567222c5b5d2c2262306537376464383239346365626461222c2273686172642e6572726f72732e53686172644d61704572726f723a207265706c6963612072696e67206861732061206761702061667465722072657368617264696e67222c5b5d2c7b227469746c65223a5b5b33303137373033373834323930373135322c325d5d2c2270726f7365223a5b5b33303137373033373834323930373135322c395d5d2c227061697273223a5b5b33303137373033373834323930373135322c375d5d2c226e616d6573223a5b5b33303137373033373834323930373135322c32335d5d2c226572726f7273223a5b5b33303137373033373834323930373135322c31335d5d2c226d61726b73223a5b5b33303137373033373834323930373135322c325d5d2c226672616d6573223a5b5b33303137373033373834323930373135322c315d5d7d2c7b22617574686f72223a3130343137333239302c226b696e64223a3839383431363430342c2266696e6765727072696e74223a333836323237373931312c226d657373616765223a313932353432323836332c226572726f725f74797065223a3936303930313838322c227261697365645f696e223a343132373430353930382c226f776e5f6672616d65223a343132373430353930382c2269735f74656c6c696e67223a317d5d0d4597a424b4b5fa0d4597a424b4b5faccad0198bbaaad9371bcdd5de4b1e30576f5dc8f6d2f3a9e44da81e0ea0f925831b66ee7094c5f27f463d7ed2f20320784dcdc4da0f975583fb5527b6e9ef7275d348fb2e4b1e30576f5dc8f6d2f3a9eb020140629ccca1b7e57636d3e2f8ecca0a9db4a10369f8cdc999dc48d1aa8e8ccad0198faefca41468f29f6f6b414d18a464ca4999b66b80c88b83bc6d6b1f61d53513cccad0198bbaaad9371bcdd5de4b1e30576f5dc8f6d2f3a9e44da81e031b66ee7094c5f27f463d7ed2f20320784dcdc4da0f9755817af35e60f9fc372543703f6010102020101010101010101010101010101010103020202020101010101010102010101010101010101010101010101010101010101010101');
INSERT INTO public.digests VALUES (5000000179, 17, '3-3-9711bae83d4afc87-none', '\x160200005b22627567222c5b5d2c2262306537376464383239346365626461222c2273686172642e6572726f72732e53686172644d61704572726f723a207265706c6963612072696e67206861732061206761702061667465722072657368617264696e67222c5b5d2c7b227469746c65223a5b5b33303137373033373835393638343336392c325d5d2c2270726f7365223a5b5b33303137373033373835393638343336392c395d5d2c227061697273223a5b5b33303137373033373835393638343336392c375d5d2c226e616d6573223a5b5b33303137373033373835393638343336392c32335d5d2c226572726f7273223a5b5b33303137373033373835393638343336392c31335d5d2c226d61726b73223a5b5b33303137373033373835393638343336392c325d5d2c226672616d6573223a5b5b33303137373033373835393638343336392c315d5d2c22746872656164223a5b5b33303137373033373839333233383738332c325d5d7d2c7b22617574686f72223a313839393135303937322c226b696e64223a3839383431363430342c2266696e6765727072696e74223a333836323237373931312c226d657373616765223a313932353432323836332c226572726f725f74797065223a3936303930313838322c227261697365645f696e223a343132373430353930382c226f776e5f6672616d65223a343132373430353930382c2269735f74656c6c696e67223a317d5d0d4597a424b4b5fa0d4597a424b4b5faccad0198bbaaad9371bcdd5de4b1e30576f5dc8f6d2f3a9e44da81e0ea0f925831b66ee7094c5f27f463d7ed2f20320784dcdc4da0f975583fb5527b6e9ef7275d348fb2e4b1e30576f5dc8f6d2f3a9eb020140629ccca1b7e57636d3e2f8ecca0a9db4a10369f8cdc999dc48d1aa8e8ccad0198faefca41468f29f6f6b414d18a464ca4999b66b80c88b83bc6d6b1f61d53513cccad0198bbaaad9371bcdd5de4b1e30576f5dc8f6d2f3a9e44da81e031b66ee7094c5f27f463d7ed2f20320784dcdc4da0f9755817af35e60f9fc372543703f675fd0508b78770e30101020201010101010101010101010101010101030202020201010101010101020101010101010101010101010101010101010101010101010101');
INSERT INTO public.digests VALUES (5000000179, 19, '3-3-9711bae83d4afc87-none', '\xf80100005b22627567222c5b5d2c2238396635356163616631623161336663222c2270616765722e6572726f72732e506167654c65616b4572726f723a20706167652034343137206973207374696c6c2070696e6e65642062792072657175657374203933222c5b5d2c7b227469746c65223a5b5b33303137373033373839333233383830332c345d5d2c2270726f7365223a5b5b33303137373033373839333233383830332c31335d5d2c227061697273223a5b5b33303137373033373839333233383830332c31345d5d2c226e616d6573223a5b5b33303137373033373839333233383830332c33345d5d2c226572726f7273223a5b5b33303137373033373839333233383830332c31325d5d2c226d61726b73223a5b5b33303137373033373839333233383830332c325d5d2c226672616d6573223a5b5b33303137373033373839333233383830332c325d5d7d2c7b22617574686f72223a323532353636343132332c226b696e64223a3839383431363430342c2266696e6765727072696e74223a313433333537313430352c226d657373616765223a343131393730393732352c226572726f725f74797065223a313331333434373739392c227261697365645f696e223a323633333731343831342c226f776e5f6672616d65223a323633333731343831342c2269735f74656c6c696e67223a317d5dbd90a432d7ff78398e8d1a8720b60a14bd90a432d7ff78398e8d1a8720b60a149cf4b6c51de4062544672a538f55799f5a7c2eb871bcdd5dbea34756f32d85b59f8f973b3d50f857716338b71af93b46631a94f550090d6948499e58933a9bf16b283b089e17684403be0637020cff2b7ce3b2ca507311d024a47b7318ec3c4683f080031eb20b0875e574209cf4b6c51de4062544672a53ef289666257907be20b60a14bea34756e7e527e59f8f973b29ccca1b7e57636d3e2f8ecca0a9db4a10369f8cdc999dc48d1aa8e8e3d573577f30e504f6b414d13cfeb943541d900363394b7b86a991af8e8d1a87290fcc0579c101d6999b66b87ce660cf8c291e9d1d53513c20b60a145a7c2eb871bcdd5dbea34756f32d85b59f8f973b9e17684403be0637020cff2b7ce3b2ca507311d024a47b734d9072551dc88df57e4cfb9cea2ea20f010101010303030501010101010101010102010201010101010101010101010302020201010101030403030301010101020202030102010101020201010101010102010101010101010101010101010101');
INSERT INTO public.digests VALUES (5000000179, 21, '3-3-9711bae83d4afc87-none', '\xf80100005b22627567222c5b5d2c2238396635356163616631623161336663222c2270616765722e6572726f72732e506167654c65616b4572726f723a20706167652034343137206973207374696c6c2070696e6e65642062792072657175657374203933222c5b5d2c7b227469746c65223a5b5b33303137373033373934333537303435332c345d5d2c2270726f7365223a5b5b33303137373033373934333537303435332c31335d5d2c227061697273223a5b5b33303137373033373934333537303435332c31345d5d2c226e616d6573223a5b5b33303137373033373934333537303435332c33345d5d2c226572726f7273223a5b5b33303137373033373934333537303435332c31325d5d2c226d61726b73223a5b5b33303137373033373934333537303435332c325d5d2c226672616d6573223a5b5b33303137373033373934333537303435332c325d5d7d2c7b22617574686f72223a333031313236363639382c226b696e64223a3839383431363430342c2266696e6765727072696e74223a313433333537313430352c226d657373616765223a343131393730393732352c226572726f725f74797065223a313331333434373739392c227261697365645f696e223a323633333731343831342c226f776e5f6672616d65223a323633333731343831342c2269735f74656c6c696e67223a317d5dbd90a432d7ff78398e8d1a8720b60a14bd90a432d7ff78398e8d1a8720b60a149cf4b6c51de4062544672a538f55799f5a7c2eb871bcdd5dbea34756f32d85b59f8f973b3d50f857716338b71af93b46631a94f550090d6948499e58933a9bf16b283b089e17684403be0637020cff2b7ce3b2ca507311d024a47b7318ec3c4683f080031eb20b0875e574209cf4b6c51de4062544672a53ef289666257907be20b60a14bea34756e7e527e59f8f973b29ccca1b7e57636d3e2f8ecca0a9db4a10369f8cdc999dc48d1aa8e8e3d573577f30e504f6b414d13cfeb943541d900363394b7b86a991af8e8d1a87290fcc0579c101d6999b66b87ce660cf8c291e9d1d53513c20b60a145a7c2eb871bcdd5dbea34756f32d85b59f8f973b9e17684403be0637020cff2b7ce3b2ca507311d024a47b734d9072551dc88df57e4cfb9cea2ea20f010101010303030501010101010101010102010201010101010101010101010302020201010101030403030301010101020202030102010101020201010101010102010101010101010101010101010101');
INSERT INTO public.digests VALUES (5000000179, 18, '3-3-9711bae83d4afc87-none', '\xe50000005b2266656174757265222c5b5d2c6e756c6c2c6e756c6c2c5b5b31382c31352c342c33303137373033383139353232383639302c66616c73655d5d2c7b227469746c65223a5b5b33303137373033383139353232383639302c335d5d2c2270726f7365223a5b5b33303137373033383139353232383639302c345d5d2c227061697273223a5b5b33303137373033383139353232383639302c325d5d2c226e616d6573223a5b5b33303137373033383139353232383639302c345d5d7d2c7b22617574686f72223a313036373632333335372c226b696e64223a3533343231333939307d5dc48101136d2f3a9e76f5dc8fc48101136d2f3a9e76f5dc8f6047fa5924fe70643539b6f6c48101136d2f3a9e76f5dc8ff54b1a1d01010102020201010101010101');


INSERT INTO public.feedback VALUES (5000000179, 5, '["page-leak"]', 0, 0, true, '2026-12-31 04:33:30.971207', '2026-12-31 04:33:31.715639');
INSERT INTO public.feedback VALUES (5000000179, 11, '["page-leak"]', 0, 0, true, '2026-12-31 04:33:36.658287', '2026-12-31 04:33:36.658287');
INSERT INTO public.feedback VALUES (5000000179, 17, '[]', 0, 0, false, '2026-12-31 04:33:43.163271', '2026-12-31 04:33:44.043564');
INSERT INTO public.feedback VALUES (5000000179, 4, '["page-leak"]', 1, 0, false, '2026-12-31 04:33:29.084636', '2026-12-31 04:34:01.546407');
INSERT INTO public.feedback VALUES (5000000179, 6, '["page-leak"]', 0, 0, false, '2026-12-31 04:33:33.037055', '2026-12-31 04:34:01.602282');
INSERT INTO public.feedback VALUES (5000000179, 10, '["page-leak"]', 0, 0, false, '2026-12-31 04:33:35.341734', '2026-12-31 04:34:01.641346');
INSERT INTO public.feedback VALUES (5000000179, 14, '[]', 0, 0, false, '2026-12-31 04:33:38.97543', '2026-12-31 04:34:01.67889');
INSERT INTO public.feedback VALUES (5000000179, 16, '[]', 0, 0, false, '2026-12-31 04:33:41.900011', '2026-12-31 04:34:01.712028');
INSERT INTO public.feedback VALUES (5000000179, 19, '["page-leak"]', 0, 0, false, '2026-12-31 04:33:46.427474', '2026-12-31 04:34:01.769354');
INSERT INTO public.feedback VALUES (5000000179, 21, '["page-leak"]', 0, 0, false, '2026-12-31 04:33:48.936471', '2026-12-31 04:34:01.816086');


INSERT INTO public.installations VALUES (5000000178, 'acme', false, '2026-12-31 04:33:58.902133');


INSERT INTO public.item_labels VALUES (5000000179, 1, 'bug', '2026-12-08 04:33:21');
INSERT INTO public.item_labels VALUES (5000000179, 5, 'pager', '2026-12-31 04:33:31.332235');
INSERT INTO public.item_labels VALUES (5000000179, 5, 'bug', '2026-12-31 04:33:31.332235');
INSERT INTO public.item_labels VALUES (5000000179, 6, 'bug', '2026-12-31 04:33:33.578933');
INSERT INTO public.item_labels VALUES (5000000179, 10, 'pager', '2026-12-31 04:33:35.804361');
INSERT INTO public.item_labels VALUES (5000000179, 10, 'bug', '2026-12-31 04:33:35.804361');
INSERT INTO public.item_labels VALUES (5000000179, 11, 'pager', '2026-12-31 04:33:37.041385');
INSERT INTO public.item_labels VALUES (5000000179, 11, 'bug', '2026-12-31 04:33:37.041385');
INSERT INTO public.item_labels VALUES (5000000179, 14, 'bug', '2026-12-31 04:33:40.347114');
INSERT INTO public.item_labels VALUES (5000000179, 17, 'bug', '2026-12-31 04:33:43.660922');
INSERT INTO public.item_labels VALUES (5000000179, 4, 'pager', '2026-12-31 04:33:54.109659');
INSERT INTO public.item_labels VALUES (5000000179, 4, 'bug', '2026-12-31 04:33:54.109659');
INSERT INTO public.item_labels VALUES (5000000179, 12, 'twin', '2026-12-31 04:33:54.109659');
INSERT INTO public.item_labels VALUES (5000000179, 16, 'bug', '2026-12-31 04:33:54.109659');
INSERT INTO public.item_labels VALUES (5000000179, 19, 'pager', '2026-12-31 04:33:54.109659');
INSERT INTO public.item_labels VALUES (5000000179, 19, 'bug', '2026-12-31 04:33:54.109659');
INSERT INTO public.item_labels VALUES (5000000179, 21, 'pager', '2026-12-31 04:33:54.109659');
INSERT INTO public.item_labels VALUES (5000000179, 21, 'bug', '2026-12-31 04:33:54.109659');


INSERT INTO public.items VALUES (5000000179, 15, 4, false, '2026-12-11 04:33:21', NULL, NULL, NULL, false, NULL, 'Rebalancing aborts', 'olga', 'NONE', false, '2026-12-11 04:33:21', '2026-12-31 04:33:24.799675', '```
Traceback (most recent call last):
  File "/opt/engine/shard/table.py", line 31, in claim_shard
    raise ShardMapError(reason)
shard.errors.ShardMapError: replica ring has a gap after resharding
```', NULL, NULL, NULL);
INSERT INTO public.items VALUES (5000000193, 1, 4, false, '2026-12-16 04:33:21', NULL, NULL, NULL, false, NULL, 'Old segments are unreadable', 'piet', 'NONE', false, '2026-12-16 04:33:21', '2026-12-31 04:34:00.133719', '```
Traceback (most recent call last):
  File "/opt/engine/codec/table.py", line 31, in claim_codec
    raise VarintError(reason)
codec.errors.VarintError: continuation bit runs past the footer
```', NULL, NULL, NULL);
INSERT INTO public.items VALUES (5000000179, 2, 4, false, '2026-12-02 04:33:21', NULL, NULL, NULL, false, '2026-12-31 04:33:37.948249', 'Document the retry settings', 'piet', 'NONE', false, '2026-12-02 04:33:21', '2026-12-31 04:33:37.948249', 'The manual omits them.', NULL, NULL, NULL);
INSERT INTO public.items VALUES (5000000179, 3, 4, true, '2026-12-23 04:33:21', '2026-12-23 04:33:21', '2026-12-23 04:33:21', NULL, false, NULL, 'Unpin a page before evicting it', 'carla', 'NONE', false, '2026-12-22 04:33:21', '2026-12-31 04:33:54.109659', 'Fixes #1', NULL, NULL, NULL);
INSERT INTO public.items VALUES (5000000179, 1, 6, false, '2026-12-23 04:33:21', '2026-12-23 04:33:21', NULL, 'completed', false, NULL, '[Bug] PageLeakError when evicting pages', 'olga', 'NONE', false, '2026-12-01 04:33:21', '2026-12-31 04:33:54.109659', '```
Traceback (most recent call last):
  File "/opt/engine/pager/scheduler.py", line 212, in step
    self.pool.evict(victim)
  File "/opt/engine/pager/pool.py", line 88, in evict
    raise PageLeakError(f"page {page} is still pinned by request {owner}")
pager.errors.PageLeakError: page 4417 is still pinned by request 93
```', NULL, NULL, NULL);
INSERT INTO public.items VALUES (5000000179, 7, 97, false, '2026-12-29 04:33:50', NULL, NULL, NULL, false, NULL, '[Bug] Scheduler dies while evicting pages', 'ana', 'NONE', false, '2026-12-29 04:33:50', '2026-12-31 04:33:54.109659', 'The scheduler dies under load, as soon as it starts evicting pages.

```
Traceback (most recent call last):
  File "/opt/engine/pager/scheduler.py", line 212, in step
    self.pool.evict(victim)
  File "/opt/engine/pager/pool.py", line 88, in evict
    raise PageLeakError(f"page {page} is still pinned by request {owner}")
pager.errors.PageLeakError: page 4417 is still pinned by request 93
```', NULL, NULL, NULL);
INSERT INTO public.items VALUES (5000000179, 8, 97, false, '2026-12-29 04:33:50', NULL, NULL, NULL, false, NULL, '[Bug] Scheduler dies while evicting pages', 'ana', 'NONE', false, '2026-12-29 04:33:50', '2026-12-31 04:33:54.109659', 'The scheduler dies under load, as soon as it starts evicting pages.

```
Traceback (most recent call last):
  File "/opt/engine/pager/scheduler.py", line 212, in step
    self.pool.evict(victim)
  File "/opt/engine/pager/pool.py", line 88, in evict
    raise PageLeakError(f"page {page} is still pinned by request {owner}")
pager.errors.PageLeakError: page 4417 is still pinned by request 93
```', NULL, NULL, NULL);
INSERT INTO public.items VALUES (5000000179, 9, 97, false, '2026-12-29 04:33:50', NULL, NULL, NULL, false, NULL, '[Bug] Scheduler dies while evicting pages', 'ana', 'NONE', false, '2026-12-29 04:33:50', '2026-12-31 04:33:54.109659', 'The scheduler dies under load, as soon as it starts evicting pages.

```
Traceback (most recent call last):
  File "/opt/engine/pager/scheduler.py", line 212, in step
    self.pool.evict(victim)
  File "/opt/engine/pager/pool.py", line 88, in evict
    raise PageLeakError(f"page {page} is still pinned by request {owner}")
pager.errors.PageLeakError: page 4417 is still pinned by request 93
```', NULL, NULL, NULL);
INSERT INTO public.items VALUES (5000000179, 5, 99, false, '2026-12-31 04:33:31', NULL, NULL, NULL, false, '2026-12-31 04:33:31.332235', '[Bug] Scheduler dies while evicting pages', 'user5', 'NONE', false, '2026-12-31 04:33:29', '2026-12-31 04:34:00.760711', 'The scheduler dies under load, as soon as it starts evicting pages.

```
Traceback (most recent call last):
  File "/opt/engine/pager/scheduler.py", line 212, in step
    self.pool.evict(victim)
  File "/opt/engine/pager/pool.py", line 88, in evict
    raise PageLeakError(f"page {page} is still pinned by request {owner}")
pager.errors.PageLeakError: page 4417 is still pinned by request 93
```', NULL, NULL, NULL);
INSERT INTO public.items VALUES (5000000179, 6, 34, false, '2026-12-31 04:33:33', NULL, NULL, NULL, false, '2026-12-31 04:33:33.578933', '[Bug] Scheduler dies while evicting pages', 'user6', 'NONE', false, '2026-12-31 04:33:31', '2026-12-31 04:34:00.760711', 'The scheduler dies under load, as soon as it starts evicting pages.

```
Traceback (most recent call last):
  File "/opt/engine/pager/scheduler.py", line 212, in step
    self.pool.evict(victim)
  File "/opt/engine/pager/pool.py", line 88, in evict
    raise PageLeakError(f"page {page} is still pinned by request {owner}")
pager.errors.PageLeakError: page 4417 is still pinned by request 93
```', NULL, NULL, NULL);
INSERT INTO public.items VALUES (5000000179, 10, 41, false, '2026-12-31 04:33:35', NULL, NULL, NULL, false, '2026-12-31 04:33:35.804361', '[Bug] Scheduler dies while evicting pages', 'user10', 'NONE', false, '2026-12-31 04:33:33', '2026-12-31 04:34:00.760711', 'The scheduler dies under load, as soon as it starts evicting pages.

```
Traceback (most recent call last):
  File "/opt/engine/pager/scheduler.py", line 212, in step
    self.pool.evict(victim)
  File "/opt/engine/pager/pool.py", line 88, in evict
    raise PageLeakError(f"page {page} is still pinned by request {owner}")
pager.errors.PageLeakError: page 4417 is still pinned by request 93
```', NULL, NULL, NULL);
INSERT INTO public.items VALUES (5000000179, 11, 48, false, '2026-12-31 04:33:36', NULL, NULL, NULL, false, '2026-12-31 04:33:37.041385', '[Bug] Scheduler dies while evicting pages', 'user11', 'NONE', false, '2026-12-31 04:33:35', '2026-12-31 04:34:00.760711', 'The scheduler dies under load, as soon as it starts evicting pages.

```
Traceback (most recent call last):
  File "/opt/engine/pager/scheduler.py", line 212, in step
    self.pool.evict(victim)
  File "/opt/engine/pager/pool.py", line 88, in evict
    raise PageLeakError(f"page {page} is still pinned by request {owner}")
pager.errors.PageLeakError: page 4417 is still pinned by request 93
```', NULL, NULL, NULL);
INSERT INTO public.items VALUES (5000000179, 13, 99, false, '2026-12-31 04:33:39', NULL, NULL, NULL, false, '2026-12-31 04:33:39.344954', 'Tenants lock each other out', 'olga', 'NONE', false, '2026-12-11 04:33:21', '2026-12-31 04:34:00.760711', '```
Traceback (most recent call last):
  File "/opt/engine/quota/table.py", line 31, in claim_quota
    raise QuotaLockError(reason)
quota.errors.QuotaLockError: tenant ledger is held twice
```', NULL, NULL, NULL);
INSERT INTO public.items VALUES (5000000179, 20, 83, false, '2026-12-31 04:33:46', NULL, NULL, NULL, false, '2026-12-31 04:33:47.067282', 'Please delete this', 'user20', 'NONE', false, '2026-12-31 04:33:46', '2026-12-31 04:34:00.760711', 'It names a customer.', NULL, NULL, NULL);
INSERT INTO public.items VALUES (5000000179, 22, 91, false, '2026-12-31 04:33:49', NULL, NULL, NULL, false, '2026-12-31 04:33:49.283171', 'Hello', 'user22', 'NONE', false, '2026-12-31 04:33:49', '2026-12-31 04:34:00.760711', 'Details will follow.', NULL, NULL, NULL);
INSERT INTO public.items VALUES (5000000179, 4, 97, false, '2026-12-31 04:33:29', NULL, NULL, NULL, false, '2026-12-31 04:33:27.24493', '[Bug] Scheduler dies while evicting pages', 'user4', 'NONE', false, '2026-12-31 04:33:26', '2026-12-31 04:34:00.760711', 'The scheduler dies under load, as soon as it starts evicting pages.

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
', NULL, NULL, NULL);
INSERT INTO public.items VALUES (5000000179, 12, 99, false, '2026-12-31 04:33:38', NULL, NULL, NULL, false, '2026-12-31 04:33:37.787592', 'Is there a logo that I may use on a slide?', 'user12', 'NONE', false, '2026-12-31 04:33:37', '2026-12-31 04:34:00.760711', 'I am giving a talk next month. Thanks!', NULL, NULL, NULL);
INSERT INTO public.items VALUES (5000000179, 14, 97, false, '2026-12-31 04:33:40', NULL, NULL, NULL, false, '2026-12-31 04:33:40.347114', 'Tenants lock each other out', 'user14', 'NONE', false, '2026-12-31 04:33:38', '2026-12-31 04:34:00.760711', '```
Traceback (most recent call last):
  File "/opt/engine/quota/table.py", line 31, in claim_quota
    raise QuotaLockError(reason)
quota.errors.QuotaLockError: tenant ledger is held twice
```', NULL, NULL, NULL);
INSERT INTO public.items VALUES (5000000179, 16, 97, false, '2026-12-31 04:33:41', NULL, NULL, NULL, false, '2026-12-31 04:33:41.236381', 'Rebalancing aborts', 'user16', 'NONE', false, '2026-12-31 04:33:41', '2026-12-31 04:34:00.760711', '```
Traceback (most recent call last):
  File "/opt/engine/shard/table.py", line 31, in claim_shard
    raise ShardMapError(reason)
shard.errors.ShardMapError: replica ring has a gap after resharding
```', NULL, NULL, NULL);
INSERT INTO public.items VALUES (5000000179, 19, 97, false, '2026-12-31 04:33:46', NULL, NULL, NULL, false, '2026-12-31 04:33:45.123524', '[Bug] Scheduler dies while evicting pages', 'user19', 'NONE', false, '2026-12-31 04:33:44', '2026-12-31 04:34:00.760711', 'The scheduler dies under load, as soon as it starts evicting pages.

```
Traceback (most recent call last):
  File "/opt/engine/pager/scheduler.py", line 212, in step
    self.pool.evict(victim)
  File "/opt/engine/pager/pool.py", line 88, in evict
    raise PageLeakError(f"page {page} is still pinned by request {owner}")
pager.errors.PageLeakError: page 4417 is still pinned by request 93
```', NULL, NULL, NULL);
INSERT INTO public.items VALUES (5000000179, 21, 97, false, '2026-12-31 04:33:48', NULL, NULL, NULL, false, '2026-12-31 04:33:47.989998', '[Bug] Scheduler dies while evicting pages', 'user21', 'NONE', false, '2026-12-31 04:33:47', '2026-12-31 04:34:00.760711', 'The scheduler dies under load, as soon as it starts evicting pages.

```
Traceback (most recent call last):
  File "/opt/engine/pager/scheduler.py", line 212, in step
    self.pool.evict(victim)
  File "/opt/engine/pager/pool.py", line 88, in evict
    raise PageLeakError(f"page {page} is still pinned by request {owner}")
pager.errors.PageLeakError: page 4417 is still pinned by request 93
```', NULL, NULL, NULL);
INSERT INTO public.items VALUES (5000000179, 18, 109, true, '2026-12-31 04:34:02', '2026-12-31 04:34:02', '2026-12-31 04:34:02', NULL, false, '2026-12-31 04:34:03.351171', 'Close the gap in the ring', 'carla', 'NONE', false, '2026-12-31 04:34:02', '2026-12-31 04:34:03.351171', 'Fixes #15', NULL, NULL, NULL);
INSERT INTO public.items VALUES (5000000179, 17, 99, false, '2026-12-31 04:33:44', NULL, NULL, NULL, false, '2026-12-31 04:34:04.848237', 'Rebalancing aborts', 'user17', 'NONE', false, '2026-12-31 04:33:42', '2026-12-31 04:34:04.848237', '```
Traceback (most recent call last):
  File "/opt/engine/shard/table.py", line 31, in claim_shard
    raise ShardMapError(reason)
shard.errors.ShardMapError: replica ring has a gap after resharding
```', NULL, NULL, NULL);


INSERT INTO public.labels VALUES (5000000179, 5000000180, 'bug', false);
INSERT INTO public.labels VALUES (5000000179, 5000000181, 'pager', false);
INSERT INTO public.labels VALUES (5000000179, 5000000182, 'twin', false);


INSERT INTO public.ledger VALUES (5000000179, 4, true, '39cb6e9d78d44a1287240db5f68e28c0', false, false, 0, 5000000198, '["21080b27368bab15"]', '2026-12-31 04:33:29.003261', 1, false, '["bug", "pager"]', '[]', '{"bug": 5000000180, "pager": 5000000181}', '', 0, false, NULL, '[]', '', '', NULL, '');
INSERT INTO public.ledger VALUES (5000000179, 14, true, '9589a3e86da9503fc9df41ba3a046747', false, false, 0, 5000000237, '["3f99bc0640374b2e"]', '2026-12-31 04:33:40.898823', 2, true, '["bug"]', '[]', '{"bug": 5000000180}', '', 0, false, 5000000243, '["bc07a34898477f68"]', '', 'follow_up', 13, '5e0ea754af5f61f3');
INSERT INTO public.ledger VALUES (5000000179, 5, true, '2bea998e7b87c80a9b987986b3615c90', false, true, 5000000207, NULL, '[]', '2026-12-31 04:33:30.907297', 1, false, '["bug", "pager"]', '[]', '{"bug": 5000000180, "pager": 5000000181}', 'maintainer', 0, false, NULL, '[]', '', '', NULL, '');
INSERT INTO public.ledger VALUES (5000000179, 16, true, '270b9370533edfdce4d63fdcef39a7b7', false, false, 0, 5000000246, '["b0901f7aef7b1038"]', '2026-12-31 04:33:41.862596', 1, false, '["bug"]', '[]', '{"bug": 5000000180}', '', 0, false, NULL, '[]', '', '', NULL, '');
INSERT INTO public.ledger VALUES (5000000179, 6, true, '2bea998e7b87c80a9b987986b3615c90', false, false, 0, 5000000212, '["065a1df16f5b0f69"]', '2026-12-31 04:33:32.999116', 1, false, '["bug"]', '["pager"]', '{"bug": 5000000180, "pager": 5000000181}', '', 0, false, NULL, '[]', '', '', NULL, '');
INSERT INTO public.ledger VALUES (5000000179, 10, true, '2bea998e7b87c80a9b987986b3615c90', false, false, 0, 5000000219, '["4b259052e5d30b6b"]', '2026-12-31 04:33:35.299516', 1, false, '["bug", "pager"]', '[]', '{"bug": 5000000180, "pager": 5000000181}', '', 0, false, NULL, '[]', '', '', NULL, '');
INSERT INTO public.ledger VALUES (5000000179, 11, true, '2bea998e7b87c80a9b987986b3615c90', false, true, 0, NULL, '[]', '2026-12-31 04:33:36.630059', 1, false, '["bug", "pager"]', '[]', '{"bug": 5000000180, "pager": 5000000181}', 'maintainer', 0, false, NULL, '[]', '', '', NULL, '');
INSERT INTO public.ledger VALUES (5000000179, 12, true, '0efab1a38b5e3397952c0dc01c1c66e2', false, false, 0, NULL, '[]', NULL, 0, false, '["twin"]', '[]', '{"twin": 5000000182}', '', 0, false, NULL, '[]', '', '', NULL, '');
INSERT INTO public.ledger VALUES (5000000179, 19, true, '2bea998e7b87c80a9b987986b3615c90', false, false, 0, 5000000257, '["e567affd2156e49d"]', '2026-12-31 04:33:46.384759', 1, false, '["bug", "pager"]', '[]', '{"bug": 5000000180, "pager": 5000000181}', '', 0, false, NULL, '[]', '', '', NULL, '');
INSERT INTO public.ledger VALUES (5000000179, 20, true, '04c1ce72d89c46501221490c1b7e702c', false, false, 0, NULL, '[]', NULL, 0, false, '[]', '[]', '{}', '', 0, false, NULL, '[]', '', '', NULL, '');
INSERT INTO public.ledger VALUES (5000000179, 21, true, '2bea998e7b87c80a9b987986b3615c90', false, false, 0, 5000000264, '["dcff56b86a24c5d6"]', '2026-12-31 04:33:48.898927', 1, false, '["bug", "pager"]', '[]', '{"bug": 5000000180, "pager": 5000000181}', '', 0, false, NULL, '[]', '', '', NULL, '');
INSERT INTO public.ledger VALUES (5000000179, 13, false, '', false, false, 0, 5000000241, '["3e60f3b2d4aa2f83"]', '2026-12-31 04:33:39.908905', 1, false, '[]', '[]', '{}', '', 0, false, NULL, '[]', '', '', NULL, '');
INSERT INTO public.ledger VALUES (5000000179, 22, true, '30e41faf7743e4b122c35dd3a0d39b4d', false, false, 0, NULL, '[]', NULL, 0, false, '[]', '[]', '{}', '', 0, false, NULL, '[]', '', '', NULL, '');
INSERT INTO public.ledger VALUES (5000000179, 18, false, '', false, false, 0, NULL, '[]', NULL, 0, false, '[]', '[]', '{}', '', 0, false, NULL, '[]', 'fix', '', NULL, '');
INSERT INTO public.ledger VALUES (5000000179, 17, true, '270b9370533edfdce4d63fdcef39a7b7', false, false, 0, NULL, '[]', '2026-12-31 04:33:43.019946', 1, false, '["bug"]', '[]', '{"bug": 5000000180}', '', 0, false, NULL, '[]', '', '', NULL, '');


INSERT INTO public.owner VALUES (1, 4242);


INSERT INTO public.permissions VALUES (5000000179, 'user4', false, '2026-12-31 04:33:27.439121');
INSERT INTO public.permissions VALUES (5000000179, 'olga', false, '2026-12-31 04:33:28.316792');
INSERT INTO public.permissions VALUES (5000000179, 'user5', false, '2026-12-31 04:33:29.770476');
INSERT INTO public.permissions VALUES (5000000179, 'user6', false, '2026-12-31 04:33:32.077712');
INSERT INTO public.permissions VALUES (5000000179, 'user10', false, '2026-12-31 04:33:34.299434');
INSERT INTO public.permissions VALUES (5000000179, 'user11', false, '2026-12-31 04:33:36.11984');
INSERT INTO public.permissions VALUES (5000000179, 'user12', false, '2026-12-31 04:33:37.360084');
INSERT INTO public.permissions VALUES (5000000179, 'user14', false, '2026-12-31 04:33:38.536616');
INSERT INTO public.permissions VALUES (5000000179, 'maintainer', true, '2026-12-31 04:33:39.467251');
INSERT INTO public.permissions VALUES (5000000179, 'user16', false, '2026-12-31 04:33:41.32249');
INSERT INTO public.permissions VALUES (5000000179, 'user17', false, '2026-12-31 04:33:43.866366');
INSERT INTO public.permissions VALUES (5000000179, 'user19', false, '2026-12-31 04:33:45.291987');
INSERT INTO public.permissions VALUES (5000000179, 'user20', false, '2026-12-31 04:33:47.251145');
INSERT INTO public.permissions VALUES (5000000179, 'user21', false, '2026-12-31 04:33:48.051562');
INSERT INTO public.permissions VALUES (5000000179, 'user22', false, '2026-12-31 04:33:49.381833');


INSERT INTO public.pointers VALUES (5000000179, 5, 5000000179, 4);
INSERT INTO public.pointers VALUES (5000000179, 6, 5000000179, 4);
INSERT INTO public.pointers VALUES (5000000179, 6, 5000000179, 5);
INSERT INTO public.pointers VALUES (5000000179, 10, 5000000179, 5);
INSERT INTO public.pointers VALUES (5000000179, 10, 5000000179, 6);
INSERT INTO public.pointers VALUES (5000000179, 11, 5000000179, 10);
INSERT INTO public.pointers VALUES (5000000179, 11, 5000000179, 5);
INSERT INTO public.pointers VALUES (5000000179, 14, 5000000179, 13);
INSERT INTO public.pointers VALUES (5000000179, 16, 5000000179, 15);
INSERT INTO public.pointers VALUES (5000000179, 19, 5000000179, 10);
INSERT INTO public.pointers VALUES (5000000179, 19, 5000000179, 11);
INSERT INTO public.pointers VALUES (5000000179, 21, 5000000179, 19);
INSERT INTO public.pointers VALUES (5000000179, 21, 5000000179, 11);


INSERT INTO public.related_uses VALUES (5000000193, 5000000178, '2026-12-31 04:34:05.095969');


INSERT INTO public.releases VALUES (5000000179, 'v0.5.0', '2026-12-24 04:33:21', false);


INSERT INTO public.replicas VALUES ('b7645e4f26f245e98d04e300abee948d', '2026-12-31 04:34:05.81907');


INSERT INTO public.repositories VALUES (5000000179, 5000000178, 'acme/engine', 'http://127.0.0.1:42353', false, false, '2026-12-31 04:33:23.840924', '2026-12-31 04:33:23.840924', '9021cad81a9c4edf9cf171691f2165c5', 111, '{"stage": "labels", "since": {"items": "2026-12-31T04:29:00.760711Z", "comments": "2026-12-31T04:29:01.011353Z"}, "next_query": null, "rereading": false, "sweep": null, "page_sizes": {}, "small_pages": 0}', '2026-12-31 04:33:24.988329', '2026-12-31 04:34:01.19155', '2026-12-31 04:34:00.423173', '2026-12-31 04:34:00.55129', NULL, false, 2, NULL);
INSERT INTO public.repositories VALUES (5000000193, NULL, 'orchard/pager', 'http://127.0.0.1:42353', false, false, '2026-12-31 04:33:25.06354', '2026-12-31 04:34:05.095969', '30fb97d484c64a1098cd577d587293d8', 19, '{"stage": "labels", "since": {"items": "2026-12-16T04:33:20Z"}, "next_query": null, "rereading": false, "sweep": null, "page_sizes": {}, "small_pages": 0}', '2026-12-31 04:33:25.77135', '2026-12-31 04:34:00.406482', '2026-12-31 04:33:59.843985', '2026-12-31 04:33:59.963599', NULL, false, 2, NULL);


INSERT INTO public.shipments VALUES (5000000179, 3, 'v0.5.0', true, true);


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


ALTER TABLE ONLY public.absent_installations
    ADD CONSTRAINT absent_installations_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.absent_repositories
    ADD CONSTRAINT absent_repositories_pkey PRIMARY KEY (id);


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


ALTER TABLE ONLY public.owner
    ADD CONSTRAINT owner_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.paces
    ADD CONSTRAINT paces_pkey PRIMARY KEY (installation_id);


ALTER TABLE ONLY public.permissions
    ADD CONSTRAINT permissions_pkey PRIMARY KEY (repo_id, login);


ALTER TABLE ONLY public.pointers
    ADD CONSTRAINT pointers_pkey PRIMARY KEY (repo_id, number, target_repo_id, target_number);


ALTER TABLE ONLY public.redeliveries
    ADD CONSTRAINT redeliveries_pkey PRIMARY KEY (guid);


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


ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (repo_id, number);


ALTER TABLE ONLY public.shipments
    ADD CONSTRAINT shipments_pkey PRIMARY KEY (repo_id, number, tag);


ALTER TABLE ONLY public.snapshot_parts
    ADD CONSTRAINT snapshot_parts_pkey PRIMARY KEY (snapshot_id, "position");


ALTER TABLE ONLY public.snapshots
    ADD CONSTRAINT snapshots_id_key UNIQUE (id);


ALTER TABLE ONLY public.snapshots
    ADD CONSTRAINT snapshots_pkey PRIMARY KEY (repo_id);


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


CREATE INDEX ix_comments_author ON public.comments USING btree (repo_id, author);


CREATE INDEX ix_comments_number ON public.comments USING btree (repo_id, number);


CREATE INDEX ix_items_author ON public.items USING btree (repo_id, author);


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


ALTER TABLE ONLY public.absent_installations
    ADD CONSTRAINT absent_installations_id_fkey FOREIGN KEY (id) REFERENCES public.installations(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.absent_repositories
    ADD CONSTRAINT absent_repositories_id_fkey FOREIGN KEY (id) REFERENCES public.repositories(id) ON DELETE CASCADE;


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


ALTER TABLE ONLY public.permissions
    ADD CONSTRAINT permissions_repo_id_fkey FOREIGN KEY (repo_id) REFERENCES public.repositories(id) ON DELETE CASCADE;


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


ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_repo_id_number_fkey FOREIGN KEY (repo_id, number) REFERENCES public.items(repo_id, number) ON DELETE CASCADE;


ALTER TABLE ONLY public.shipments
    ADD CONSTRAINT shipments_repo_id_fkey FOREIGN KEY (repo_id) REFERENCES public.repositories(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.snapshot_parts
    ADD CONSTRAINT snapshot_parts_snapshot_id_fkey FOREIGN KEY (snapshot_id) REFERENCES public.snapshots(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.snapshots
    ADD CONSTRAINT snapshots_repo_id_fkey FOREIGN KEY (repo_id) REFERENCES public.repositories(id) ON DELETE CASCADE;


