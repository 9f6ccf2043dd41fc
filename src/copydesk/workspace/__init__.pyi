from .lookup import Workspace as Workspace
