"""Facts and a text go in; verdicts come out."""
