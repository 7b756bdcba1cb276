"""The Streamlit app behind `sabermart dashboard`. `views` has one module for each page."""
