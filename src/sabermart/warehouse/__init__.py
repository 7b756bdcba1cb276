"""What dbt calls while it builds: the connection plugin, stored fits, scoring and publishing."""
