"""What a screen written for release 3e9f344 imports, forwarded to the parts. The box itself never loads it."""
