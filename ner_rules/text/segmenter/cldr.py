"""The symbols of numbers in all locales, less spaces. Written by gazetteers/derive/currencies.py."""

DECIMAL_MARKS = ",.\u060c\u066b"
GROUP_MARKS = "',.\u060c\u066c\u2e41"
MINUS_SIGNS = "-\u2212"
