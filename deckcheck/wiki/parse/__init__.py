"""Reading card pages (`card_page`) and the list page (`list_page`). Nothing here fetches."""
