"""Deals as arrays: observations, action numbers, and many deals stepped at once."""
