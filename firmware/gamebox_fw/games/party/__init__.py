"""The screens of games for a party, or for the car."""
