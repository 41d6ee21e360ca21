"""A report in each format. Users' and models' text stays text in all of them."""
