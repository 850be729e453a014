"""The frame, styles and scripts that the kit's web pages share."""
