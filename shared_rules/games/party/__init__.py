"""Games for a party, or for the car."""
