"""One round in progress: it validates, journals, undoes and resumes."""
