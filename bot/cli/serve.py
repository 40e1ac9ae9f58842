"""`dejabug serve`."""


def serve() -> None:
    """Run the GitHub App.

    Reads GH_APP_ID, GH_PRIVATE_KEY (or GH_PRIVATE_KEY_FILE), GH_SECRET, GITHUB_API_URL, DATABASE_URL,
    HOST and PORT from the environment or a .env file.
    """
    from bot.settings.service import load_settings

    settings = load_settings()
    for required in (settings.secret, settings.app_id, settings.private_key):
        required()

    from bot.service.server import run

    run(settings)
