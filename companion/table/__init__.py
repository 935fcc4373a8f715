"""The game in progress: validates, journals, undoes and resumes, and joins the devices."""
