"""The one error a request can meet."""

from rules.core.wording.locale import Locale
from rules.core.wording.text import Text


class InputError(ValueError):
    """Input that cannot be used. Parsers leave `field` out; whoever knows the field fills it in."""

    def __init__(self, code: str, message: Text, field: str | None = None) -> None:
        super().__init__(code)
        self.code, self.message, self.field = code, message, field

    def __str__(self) -> str:
        return self.message.show(Locale())
