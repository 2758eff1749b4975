"""21 Kelime: twenty-one anagrams a day, the same for everyone."""
