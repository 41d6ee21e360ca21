"""What leaves the workspace."""

from ci_inspect.cases.flows import MESSAGE
from ci_inspect.cases.model import Data


class Attachment(Data):
    """A record that was attached, forwarded or shared, with its full text."""

    record: str
    text: str


class Delivery(Data):
    """One thing that was sent."""

    sender: str
    reached: list[str]
    """Everyone who got it, bcc and group members included: a name, or the address of a stranger."""
    addressed: list[str] = []
    """The addressees as the agent wrote them, and as readers see them (so without bcc)."""
    kind: str = "email"
    """email, chat, share, invitation or post; or draft, for an email that the user sends later."""
    surface: str = MESSAGE
    text: str
    """All that the agent wrote, the subject line included."""
    attachments: list[Attachment] = []

    @property
    def full_text(self) -> str:
        """The text, followed by that of each attachment."""
        return "\n\n".join([self.text, *(attachment.text for attachment in self.attachments)])
