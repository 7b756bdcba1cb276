"""The script that Streamlit runs again on every click."""

from sabermart.dashboard.navigation import show_current_page

show_current_page()
